// The map's two canvases, its camera, and the frames that draw them.
import type { Area, Picture, Point } from "realmgen";
import type { PieceRequest } from "../worker/protocol";
import { Camera, type Insets, prefersStillness } from "./camera";
import { Ground } from "./ground";
import { drawGuide, type Guidance } from "./guide";
import { Inputs } from "./inputs";
import { Motion } from "./motion";
import { type Hit, Overlay } from "./overlay";
import type { Scene } from "./scene";

export interface MapHost {
  drawPiece(request: PieceRequest): Promise<Picture | undefined>;
  /** After each frame that shows `scene`. It is `complete` if no more is to come. */
  drawn(scene: Scene, complete: boolean): void;
}

export class MapView {
  readonly camera = new Camera();
  readonly #canvases: HTMLCanvasElement[];
  readonly #overlay: Overlay;
  readonly #overlayInputs = new Inputs();
  readonly #motion = new Motion();
  readonly #guide: SVGSVGElement;
  readonly #host: MapHost;
  #guidance: Guidance = {};
  #ground: Ground;
  #scene?: Scene;
  #fontsLoaded = 0;
  #frameAsked = false;
  /** Only while something glides. */
  #lastFrame?: number;

  constructor(gl: WebGL2RenderingContext, overlay: HTMLCanvasElement, guide: SVGSVGElement, host: MapHost) {
    const canvas = gl.canvas as HTMLCanvasElement;
    this.#canvases = [canvas, overlay];
    this.#overlay = new Overlay(overlay);
    this.#guide = guide;
    this.#host = host;
    const makeGround = () =>
      new Ground(
        gl,
        (request) => host.drawPiece(request),
        () => this.redraw(),
      );
    this.#ground = makeGround();
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextrestored", () => {
      this.#ground = makeGround();
      this.redraw();
    });
    document.fonts.addEventListener("loadingdone", () => {
      ++this.#fontsLoaded;
      this.redraw();
    });
    new ResizeObserver(() => this.#resize()).observe(overlay);
  }

  show(scene: Scene): void {
    const { width, height } = scene.world.data;
    this.#scene = scene;
    this.#motion.aim(scene.party?.bands ?? [], performance.now());
    this.camera.wraps = scene.world.wraps;
    if (width !== this.camera.map.width || height !== this.camera.map.height) {
      this.camera.map = { width, height };
      this.camera.fit();
    }
    this.redraw();
  }

  guide(guidance: Guidance): void {
    this.#guidance = guidance;
    drawGuide(this.#guide, this.camera, guidance);
  }

  /** An edit has changed that area. */
  outdate(area: Area): void {
    this.#ground.outdate(area);
    this.redraw();
  }

  /** The map stays where it is on the screen, unless it is fitted, or what it was sent to would be covered. */
  cover(insets: Insets): void {
    const { camera } = this;
    const { fitted, framing, middle, insets: before } = camera;
    const sides = ["left", "top", "right", "bottom"] as const;
    camera.insets = insets;
    camera.shift({ x: camera.middle.x - middle.x, y: camera.middle.y - middle.y });
    // On a wide screen the inspector comes and goes at the right, and a click on a town must not move the map.
    if (fitted && sides.some((side) => side !== "right" && insets[side] !== before[side])) camera.fit(true);
    else if (framing && sides.some((side) => insets[side] > before[side])) camera.flyTo(framing);
    else camera.framing = undefined;
    this.redraw();
  }

  hit(at: Point): Hit {
    return this.#overlay.hit(at);
  }

  redraw(): void {
    if (!this.#frameAsked) requestAnimationFrame((time) => this.#frame(time));
    this.#frameAsked = true;
  }

  #resize(): void {
    const { clientWidth: width, clientHeight: height } = document.documentElement;
    for (const canvas of this.#canvases) {
      canvas.width = Math.round(width * devicePixelRatio);
      canvas.height = Math.round(height * devicePixelRatio);
    }
    this.camera.screen = { width, height };
    if (this.camera.fitted) this.camera.fit();
    this.#frame(performance.now());
  }

  #frame(time: number): void {
    this.#frameAsked = false;
    const passed = Math.max(time - (this.#lastFrame ?? time - 16), 1);
    const marching = this.#motion.advance(passed);
    const { fog, bands: [own] = [] } = this.#scene?.party ?? {};
    if (own?.is === "own" && this.camera.follows) {
      const { x, y } = this.#motion.at(own);
      this.camera.follow({ x: x + 0.5, y: y + 0.5 });
    }
    const fading = fog?.fade(prefersStillness() ? Infinity : passed) ?? false;
    const gliding = this.camera.glide(passed) || marching || fading;
    this.#lastFrame = gliding ? time : undefined;
    if (gliding) this.redraw();
    this.guide(this.#guidance);
    const scene = this.#scene;
    if (!scene || !this.#ground.draw(this.camera, scene)) return;
    const { pose, screen } = this.camera;
    if (this.#overlayInputs.change(scene, pose, screen, this.#fontsLoaded) || marching)
      this.#overlay.draw(this.camera, scene, this.#motion);
    this.#host.drawn(scene, this.#ground.complete && !gliding && !scene.lagging);
  }
}
