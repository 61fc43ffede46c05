import { render } from "preact";
import { resume } from "./state/games";
import { startLibrary } from "./state/library";
import { attempt, messageOf } from "./state/notices";
import { openShelf } from "./state/shelf";
import "./style/base.css";
import "./style/controls.css";
import "./style/layout.css";
import "./style/panels.css";
import "./style/play.css";
import "./style/edit.css";
import "./style/party.css";
import "./style/battle.css";
import { App } from "./ui/App";

const root = document.getElementById("app") as HTMLElement;

function apologise(text: string): void {
  render(
    <p class="apology" role="alert">
      {text}
    </p>,
    root,
  );
}

async function start(): Promise<void> {
  const gl = document.createElement("canvas").getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!gl) {
    apologise(
      "realmgen draws its map with WebGL2, which this browser does not offer. Turn on hardware acceleration, or try another browser.",
    );
    return;
  }
  await Promise.all([startLibrary(), openShelf()]);
  render(<App gl={gl} />, root);
  attempt(resume());
}

start().catch((error: unknown) => apologise(`realmgen could not start in this browser: ${messageOf(error)}`));
