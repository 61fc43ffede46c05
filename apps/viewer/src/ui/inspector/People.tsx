// Rulers, lords and captains, with their arms.
import { useEffect, useRef } from "preact/hooks";
import type { WorldData } from "realmgen";
import { addShields, shields } from "../../map/shields";
import { moment } from "../../state/history";
import { session } from "../../state/library";
import { selection } from "../../state/view";
import { sentenceCase } from "../../state/words";
import { daysPerYear, type Person } from "../../worker/protocol";
import { Facts, NationLink, useAnswer } from "../parts";
import { beat } from "../play/OrderButton";
import { Card } from "./Card";
import { PlaceLink } from "./PlaceLink";
import { Story } from "./Story";

function usePerson(id: number | null | undefined): Person | undefined {
  const ask = async () => {
    const answer = await session.person(id);
    if (answer) addShields(answer.shields);
    return answer?.person;
  };
  const person = useAnswer(ask, [beat(), id]);
  return person?.id === id ? person : undefined;
}

function Shield({ blazon, height }: { blazon: string; height: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const image = shields.get(blazon);
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context || !image) return;
    Object.assign(context.canvas, { width: image.width, height: image.height });
    context.drawImage(image, 0, 0);
  }, [image]);
  return <canvas ref={canvas} class="shield" style={{ height }} role="img" aria-label={blazon} title={blazon} />;
}

export function PersonLink({ id, title }: { id: number; title?: string }) {
  const person = usePerson(id);
  if (!person) return null;
  return (
    <button class="link" onClick={() => (selection.value = { kind: "person", id })}>
      {person.family && <Shield blazon={person.family.arms.blazon} height={20} />}
      {[title, person.name].join(" ").trim()}
    </button>
  );
}

function rankOf({ id, seat, status, female, nation }: Person): string {
  const ruler = moment.value?.state.nations[nation ?? -1]?.ruler;
  if (status === "dead") return "Dead";
  if (ruler?.commander === id) return ruler.title;
  if (seat !== null) return female ? "Lady" : "Lord";
  return ruler?.heir === id ? "Heir" : status === "leading" ? "Commander" : "Person";
}

export function PersonCard({ data, id }: { data: WorldData; id: number }) {
  const person = usePerson(id);
  const now = moment.value;
  if (!person || !now) return null;
  const { family, parent, spouse, nation, captor } = person;
  const seat = data.settlements[person.seat ?? -1];
  const rules = now.state.nations[nation ?? -1]?.ruler?.commander === id;
  return (
    <Card kind={rankOf(person)} name={person.name}>
      {family && (
        <p class="arms">
          <Shield blazon={family.arms.blazon} height={64} />
          <span>
            <b>House {family.name}</b>
            <small>{family.arms.blazon}</small>
          </span>
        </p>
      )}
      <Facts
        rows={{
          Nation: nation !== null && <NationLink id={nation} />,
          Seat: seat && <PlaceLink place={seat} />,
          Age: person.status !== "dead" && Math.floor((now.state.day - person.born) / daysPerYear),
          Temper: sentenceCase([...person.traits, `skill ${person.skill}`].join(", ")),
          Loyalty: seat && !rules && `${person.loyalty}%`,
          "Child of": parent !== null && <PersonLink id={parent} />,
          "Married to": spouse !== null && <PersonLink id={spouse} />,
          "Held by": captor !== null && <NationLink id={captor} />,
        }}
      />
      <Story key={id} of="person" id={id} />
    </Card>
  );
}
