// usage: node in_wasm.mjs PRESET SIDE SEED RUNS
// As in_process, through the JavaScript package. The last stage includes the hash and the tables' way into JavaScript.
import { load } from "../bindings/js/dist/index.js";

const [preset, side, seed, runs] = process.argv.slice(2);
const realmgen = await load();

for (let run = 0; run < Number(runs); ++run) {
  const stages = [];
  const timed = (name, work) => {
    const start = performance.now();
    const result = work();
    stages.push({ name, ms: performance.now() - start });
    return result;
  };
  const generation = timed("start", () =>
    realmgen.startGeneration({ preset, seed, settings: { "map.width": side, "map.height": side } }),
  );
  while (timed(generation.progress.next_stage, () => generation.step()));
  timed("finish", () => generation.finish()).dispose();
  console.log(JSON.stringify({ stages }));
}
