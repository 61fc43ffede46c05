import type { Settlement } from "realmgen";
import { goTo, selectPlace } from "../../state/view";

export function PlaceLink({ place }: { place: Settlement }) {
  const follow = () => {
    selectPlace("settlement", place);
    goTo(place, 0);
  };
  return (
    <button class="link" onClick={follow}>
      {place.name}
    </button>
  );
}
