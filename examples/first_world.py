"""usage: python first_world.py [SEED]. Makes a world, walks across it, runs a year of war, and writes a picture."""
import sys
from pathlib import Path

import realmgen

world = realmgen.generate(seed=sys.argv[1] if sys.argv[1:] else "Hiwa", settings={"map.width": 128, "map.height": 128})
print("world", world.hash)

home, rival = world.settlements[:2]
path = realmgen.Pathfinder(world).find(home.at, rival.at)
print(f"From {home.name} to {rival.name} is {len(path.tiles) - 1} steps.")

campaign = world.start_campaign()
for event in campaign.step(24 * 365):
    if event.notable:
        print(f"Day {event.day}: {event.text}")
print("campaign", campaign.hash)

for name, content in campaign.export("campaign.png").items():
    Path(name).write_bytes(content)
