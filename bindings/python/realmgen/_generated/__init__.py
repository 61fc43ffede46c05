"""Made by scripts/describe from the C++ headers. Do not edit."""
from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, get_args

import realmgen
from realmgen._native import NO_FILES, Call, Handle, Reader

__all__ = [
    "Area",
    "Arms",
    "Army",
    "Battle",
    "BattleKind",
    "BattleSide",
    "CarvedTile",
    "Change",
    "Charge",
    "ClimateKind",
    "Commander",
    "CommanderFate",
    "CommanderStatus",
    "Concession",
    "Contract",
    "ContractKind",
    "Dimensions",
    "EditAction",
    "EditReport",
    "Encounter",
    "Engagement",
    "Event",
    "Fate",
    "Fault",
    "Feature",
    "FeatureKind",
    "Feud",
    "FieldTerrain",
    "FieldTerrainType",
    "FileFormat",
    "Good",
    "Hex",
    "HexLayers",
    "HexMap",
    "HexTop",
    "History",
    "Holding",
    "House",
    "LabelKind",
    "Look",
    "LordStanding",
    "MapLabel",
    "Mission",
    "Nation",
    "OrderKind",
    "Ordinary",
    "Overlays",
    "Painter",
    "Party",
    "Path",
    "Pathfinder",
    "Picture",
    "Point",
    "PowerSample",
    "Preset",
    "Progress",
    "Rank",
    "Realm",
    "RecordedStep",
    "Region",
    "Relation",
    "River",
    "RoadKind",
    "Role",
    "Route",
    "Ruler",
    "Rumor",
    "Services",
    "Setting",
    "SettingType",
    "Settlement",
    "SettlementKind",
    "Side",
    "Sight",
    "Sighting",
    "Site",
    "Stance",
    "StepKind",
    "Structure",
    "Terrain",
    "TerrainType",
    "Tile",
    "TileArt",
    "TileGrid",
    "TileRun",
    "Tileset",
    "TimeLapse",
    "Tincture",
    "TradeRoute",
    "Trait",
    "Transfer",
    "TroopKind",
    "TroopType",
    "Troops",
    "Volunteers",
    "WordList",
    "draw_site_symbol",
    "file_formats",
    "read_recipe",
    "read_world",
]

FieldTerrain = Literal[
    "grass",
    "steppe",
    "sand",
    "dune",
    "snow",
    "marsh",
    "scree",
    "scrub",
    "woods",
    "rocks",
    "cliff",
    "shallows",
    "deep_water",
    "ford",
    "road",
    "bridge",
    "deck",
    "crops",
    "yard",
    "house",
    "tent",
    "wall",
    "tower",
    "keep",
    "gate",
    "palisade",
]
"""What is on a cell. Also the index into field_terrain_types()."""
FIELD_TERRAIN_WORDS: tuple[FieldTerrain, ...] = get_args(FieldTerrain)

RoadKind = Literal["none", "trail", "highway", "ferry"]
ROAD_KIND_WORDS: tuple[RoadKind, ...] = get_args(RoadKind)

Terrain = Literal["grassland", "forest", "mountain", "lake", "sea", "hills", "steppe", "desert", "swamp", "snow"]
"""What lies under any road or river. Also the index into World::terrain_types(), where the game's own
types follow these."""
TERRAIN_WORDS: tuple[Terrain, ...] = get_args(Terrain)

Side = Literal["north", "east", "south", "west"]
SIDE_WORDS: tuple[Side, ...] = get_args(Side)

Engagement = Literal["open", "ambush", "siege", "boarding"]
ENGAGEMENT_WORDS: tuple[Engagement, ...] = get_args(Engagement)

Mission = Literal[
    "none",
    "march",
    "attack",
    "raid",
    "besiege",
    "relieve",
    "defend",
    "patrol",
    "escort",
    "ambush",
    "regroup",
    "camp",
    "trade",
]
MISSION_WORDS: tuple[Mission, ...] = get_args(Mission)

Tincture = Literal["gold", "silver", "red", "blue", "green", "black", "purple"]
"""The first two are metals, and the rest colours. A metal lies only on a colour, and a colour only on
a metal."""
TINCTURE_WORDS: tuple[Tincture, ...] = get_args(Tincture)

Ordinary = Literal["none", "chief", "fess", "pale", "bend", "chevron", "cross", "saltire"]
"""The band or shape that lies across a shield."""
ORDINARY_WORDS: tuple[Ordinary, ...] = get_args(Ordinary)

Charge = Literal["none", "roundel", "lozenge", "star", "crescent", "tower", "crown", "sword", "fish", "heart", "ring"]
"""The figure that a shield bears."""
CHARGE_WORDS: tuple[Charge, ...] = get_args(Charge)

TroopKind = Literal["foot", "archers", "horse"]
"""The members of Troops."""
TROOP_KIND_WORDS: tuple[TroopKind, ...] = get_args(TroopKind)

SettlementKind = Literal["capital", "castle", "village", "ruin"]
"""A ruin is a castle or a village that an edit or a war has razed. No world is generated with one."""
SETTLEMENT_KIND_WORDS: tuple[SettlementKind, ...] = get_args(SettlementKind)

Rank = Literal["hired_sword", "retainer", "vassal", "ruler"]
RANK_WORDS: tuple[Rank, ...] = get_args(Rank)

ContractKind = Literal["deliver", "escort", "clear_lair", "hunt", "scout", "supply", "serve", "custom"]
CONTRACT_KIND_WORDS: tuple[ContractKind, ...] = get_args(ContractKind)

BattleKind = Literal["field", "ambush", "assault", "sally"]
BATTLE_KIND_WORDS: tuple[BattleKind, ...] = get_args(BattleKind)

FeatureKind = Literal["sea", "bay", "lake", "range", "island", "forest", "desert"]
FEATURE_KIND_WORDS: tuple[FeatureKind, ...] = get_args(FeatureKind)

StepKind = Literal["elevation", "terrain", "river", "settlement", "route", "opening", "growth"]
STEP_KIND_WORDS: tuple[StepKind, ...] = get_args(StepKind)

LabelKind = Literal[
    "capital",
    "nation",
    "castle",
    "sea",
    "range",
    "site",
    "village",
    "bay",
    "lake",
    "island",
    "desert",
    "forest",
    "river",
    "ruin",
]
LABEL_KIND_WORDS: tuple[LabelKind, ...] = get_args(LabelKind)

Trait = Literal["bold", "cautious", "cunning", "greedy", "engineer", "swift", "inspiring", "cruel"]
"""Each comment gives what it means in a commander, and then in a ruler."""
TRAIT_WORDS: tuple[Trait, ...] = get_args(Trait)

CommanderStatus = Literal["leading", "waiting", "captive", "dead"]
COMMANDER_STATUS_WORDS: tuple[CommanderStatus, ...] = get_args(CommanderStatus)

Role = Literal["army", "patrol", "caravan", "bandits", "warband"]
ROLE_WORDS: tuple[Role, ...] = get_args(Role)

Stance = Literal["peace", "war", "alliance"]
STANCE_WORDS: tuple[Stance, ...] = get_args(Stance)

SettingType = Literal["number", "number_or_auto", "choice", "seed"]
SETTING_TYPE_WORDS: tuple[SettingType, ...] = get_args(SettingType)

OrderKind = Literal[
    "march",
    "attack",
    "raid",
    "besiege",
    "relieve",
    "defend",
    "patrol",
    "escort",
    "ambush",
    "regroup",
    "assault",
    "join_nation",
    "leave_nation",
    "raise_army",
    "declare_war",
    "offer_peace",
    "take_control",
    "release_control",
    "found_warband",
    "spawn_bandits",
    "grant",
    "hand_over",
    "claim_battles",
    "release_battles",
    "resolve_battle",
    "refuse_peace",
    "offer_terms",
    "offer_alliance",
    "steer",
    "halt",
    "place_army",
    "recruit",
    "dismiss",
    "buy_food",
    "buy_goods",
    "sell_goods",
    "ransom_prisoners",
    "rest",
    "accept_contract",
    "abandon_contract",
    "parley",
    "pay_off",
    "flee",
    "ask_for_fief",
    "found_nation",
    "post_contract",
    "complete_contract",
    "cancel_contract",
]
"""The first ten are missions for `army`."""
ORDER_KIND_WORDS: tuple[OrderKind, ...] = get_args(OrderKind)

Fate = Literal["escaped", "captured", "killed"]
FATE_WORDS: tuple[Fate, ...] = get_args(Fate)

Look = Literal["atlas", "tiles", "hexcrawl", "ink"]
LOOK_WORDS: tuple[Look, ...] = get_args(Look)

HexTop = Literal["pointy", "flat"]
HEX_TOP_WORDS: tuple[HexTop, ...] = get_args(HexTop)

ClimateKind = Literal["any", "cold", "temperate", "hot", "dry", "wet"]
CLIMATE_KIND_WORDS: tuple[ClimateKind, ...] = get_args(ClimateKind)

EditAction = Literal[
    "rename",
    "set_properties",
    "move",
    "found",
    "raze",
    "hand_over",
    "recolor",
    "found_nation",
    "move_capital",
    "claim",
    "paint",
    "raise",
    "smooth",
    "river",
    "remove_river",
    "add_terrain_type",
    "road",
    "cut_road",
]
"""A place is one of `settlement`, `nation`, `region`, `river`, `feature` and `site`. A brush is
`radius`, with `at` or `path`."""
EDIT_ACTION_WORDS: tuple[EditAction, ...] = get_args(EditAction)

WordList = Literal["names", "prefixes", "suffixes"]
WORD_LIST_WORDS: tuple[WordList, ...] = get_args(WordList)


@dataclass(frozen=True, slots=True)
class Picture:
    width: int
    height: int
    pixels: bytes
    """Row by row, four bytes each: red, green, blue, and an alpha that is not premultiplied."""


def read_picture(read: Reader) -> Picture:
    return Picture(width=read.whole(), height=read.whole(), pixels=read.octets())


@dataclass(frozen=True, slots=True)
class Tileset:
    """Tile n is in column n % columns and row n / columns of the picture. Tile 0 is empty."""

    picture: Picture
    tile_size: int
    """Pixels a side."""
    columns: int


def read_tileset(read: Reader) -> Tileset:
    return Tileset(picture=read.follow(lambda item: read_picture(item)), tile_size=read.whole(), columns=read.whole())


@dataclass(frozen=True, slots=True)
class TileGrid:
    """The tiles that show an area. Draw the layers in order, each over the last."""

    width: int
    height: int
    layers: list[str]
    """Their names, such as 'ground' or 'roads'."""
    tiles: memoryview
    """Layer by layer, and each row by row: (x, y) of the area is at (layer * height + y) * width + x."""


def read_tile_grid(read: Reader) -> TileGrid:
    return TileGrid(
        width=read.whole(), height=read.whole(), layers=read.items(lambda item: item.text()), tiles=read.shorts()
    )


class Point(NamedTuple):
    """A tile's position. x grows east and y south from (0, 0)."""

    x: int
    y: int


@dataclass(frozen=True, slots=True)
class BattlefieldInfo:
    hash: str
    width: int
    height: int
    elevation: int
    """On the world's scale."""
    terrain: int
    road: int
    river: int
    """1 where a river covers the cell."""
    attackers: list[Point]
    """Walkable cells, joined by a walkable way between edge neighbours. In an ambush the victim is the
    defender."""
    defenders: list[Point]
    tile: Point
    biome: Terrain
    """The tile's terrain, or the base of the game's own type."""
    from_: Side
    engagement: Engagement
    structures: int
    livery: str | None
    """Of whoever holds the tile, for flags and roofs. The hash leaves it out."""
    ground_color: str | None
    """Of the tile's terrain, if it is the game's own type and has one. The hash leaves it out."""


def read_battlefield_info(read: Reader) -> BattlefieldInfo:
    return BattlefieldInfo(
        hash=read.hash(),
        width=read.whole(),
        height=read.whole(),
        elevation=read.pointer(),
        terrain=read.pointer(),
        road=read.pointer(),
        river=read.pointer(),
        attackers=read.items(lambda item: Point(item.whole(), item.whole())),
        defenders=read.items(lambda item: Point(item.whole(), item.whole())),
        tile=Point(read.whole(), read.whole()),
        biome=TERRAIN_WORDS[read.whole()],
        from_=SIDE_WORDS[read.whole()],
        engagement=ENGAGEMENT_WORDS[read.whole()],
        structures=read.whole(),
        livery=read.maybe(lambda item: item.color()),
        ground_color=read.maybe(lambda item: item.color()),
    )


@dataclass(frozen=True, slots=True)
class Structure:
    """A house, tent, tower, keep or gate, or a ship's deck, for games that place models. It lies within
    this rectangle."""

    kind: FieldTerrain
    corner: Point
    """North-west."""
    width: int
    height: int


def read_structure(read: Reader) -> Structure:
    return Structure(
        kind=FIELD_TERRAIN_WORDS[read.whole()],
        corner=Point(read.whole(), read.whole()),
        width=read.whole(),
        height=read.whole(),
    )


@dataclass(frozen=True, slots=True)
class Event:
    """The views are valid for the life of the program. Fields that do not apply are empty, none or no_id."""

    type: str
    """Such as 'war_declared'; docs/campaign.md lists them. Later releases may add more."""
    text: str
    """A sentence."""
    reason: str
    """Why a war was declared or a mission failed, in a word or two."""
    outcome: str
    """Of a siege, a battle or a peace."""
    terms: dict[str, int]
    day: int
    notable: bool
    """Whether a short chronicle would tell of it. Most marches and musterings are not."""
    actor: int | None
    target: int | None
    commander: int | None
    army: int | None
    settlement: int | None
    at: Point | None
    truce_until: int | None
    mission: Mission
    id: int | None
    cause: int | None
    """The earlier event that brought this one about. That is always notable, so the history has it."""
    other_commander: int | None
    """The foe, the bride, the rival or the one who is succeeded."""
    contract: int | None


def read_event(read: Reader) -> Event:
    return Event(
        type=read.text(),
        text=read.text(),
        reason=read.text(),
        outcome=read.text(),
        terms=read.pairs(),
        day=read.whole(),
        notable=read.flag(),
        actor=read.id(),
        target=read.id(),
        commander=read.id(),
        army=read.id(),
        settlement=read.id(),
        at=read.maybe_point(),
        truce_until=read.maybe(lambda item: item.whole()),
        mission=MISSION_WORDS[read.whole()],
        id=read.id(),
        cause=read.id(),
        other_commander=read.id(),
        contract=read.id(),
    )


@dataclass(frozen=True, slots=True)
class Arms:
    field: Tincture
    ordinary: Ordinary
    ordinary_tincture: Tincture
    charge: Charge
    """Charges lie on the ordinary if `charges_on_ordinary`, and otherwise on the field."""
    charge_tincture: Tincture
    charge_count: int
    charges_on_ordinary: bool
    blazon: str
    """As a herald says it: 'Gules, a fess between three mullets or'."""


def read_arms(read: Reader) -> Arms:
    return Arms(
        field=TINCTURE_WORDS[read.whole()],
        ordinary=ORDINARY_WORDS[read.whole()],
        ordinary_tincture=TINCTURE_WORDS[read.whole()],
        charge=CHARGE_WORDS[read.whole()],
        charge_tincture=TINCTURE_WORDS[read.whole()],
        charge_count=read.whole(),
        charges_on_ordinary=read.flag(),
        blazon=read.text(),
    )


@dataclass(frozen=True, slots=True)
class House:
    name: str
    arms: Arms
    founded: int
    """The day. 0 for the houses that a campaign begins with."""


def read_house(read: Reader) -> House:
    return House(name=read.text(), arms=read.follow(lambda item: read_arms(item)), founded=read.whole())


@dataclass(frozen=True, slots=True)
class Good:
    """A game replaces the table through the campaign's settings: see docs/trade.md."""

    name: str
    price: int
    """In pence a load, where stocks are as full as people want them."""
    demand: int
    """Loads a month, for 1,000 people."""
    food: bool
    terrain: list[str]
    """Names of terrain types, or 'river'."""
    abundance: int
    """The percentage of the places on such land that yield it."""


def read_good(read: Reader) -> Good:
    return Good(
        name=read.text(),
        price=read.whole(),
        demand=read.whole(),
        food=read.flag(),
        terrain=read.items(lambda item: item.text()),
        abundance=read.whole(),
    )


@dataclass(frozen=True, slots=True)
class TroopType:
    """A game replaces the table through the campaign's settings: see docs/troops.md."""

    name: str
    base: TroopKind
    """It counts and fights as this."""
    strength: int
    """As a percentage of a plain soldier of its base."""
    wage: int
    """In gold a month for 100 men, which is pence for one."""
    speed: int
    """In movement cost a day. An army keeps to its slowest."""
    hired_at: SettlementKind
    """The least of the places where a party finds it."""
    cultures: list[str]
    """Those that have it, such as 'fjord'. Empty for all."""
    min_standing: int
    """The least that a party needs there."""
    share: int
    """The percentage of its base that nations raise as this."""


def read_troop_type(read: Reader) -> TroopType:
    return TroopType(
        name=read.text(),
        base=TROOP_KIND_WORDS[read.whole()],
        strength=read.whole(),
        wage=read.whole(),
        speed=read.whole(),
        hired_at=SETTLEMENT_KIND_WORDS[read.whole()],
        cultures=read.items(lambda item: item.text()),
        min_standing=read.whole(),
        share=read.whole(),
    )


@dataclass(frozen=True, slots=True)
class TradeRoute:
    """Two seats that caravans have lately travelled between, either way."""

    from_: int
    """The lower id."""
    to: int
    good: int | None
    """The last cargo."""
    loads: int
    """Carried lately. It fades by about half in a year."""
    cut: bool
    """By war, a siege or robbers."""
    path: list[Point]


def read_trade_route(read: Reader) -> TradeRoute:
    return TradeRoute(
        from_=read.whole(),
        to=read.whole(),
        good=read.id(),
        loads=read.whole(),
        cut=read.flag(),
        path=read.items(lambda item: Point(item.whole(), item.whole())),
    )


@dataclass(frozen=True, slots=True)
class LordStanding:
    """What one lord thinks of a party, from -100 to 100."""

    lord: int
    points: int


def read_lord_standing(read: Reader) -> LordStanding:
    return LordStanding(lord=read.whole(), points=read.whole())


@dataclass(frozen=True, slots=True)
class Contract:
    id: int
    kind: ContractKind
    settlement: int
    """Where it is offered."""
    pay: int
    """In gold, as soon as it is done."""
    expires: int
    """The day on which the offer lapses, or once it is taken, on which time is up."""
    taken_by: int | None
    text: str
    """A sentence or two."""
    days: int
    """That it allows, from when it is taken."""
    min_standing: int
    """The least that a party needs at `settlement`."""
    nation: int
    """Whose goodwill it earns."""
    goal: Point | None
    """Where the work leads, by the latest word."""
    destination: int | None
    target_army: int | None
    foes: int
    """The men that must be beaten."""
    good: int | None
    """What is carried. It takes no room, and cannot be sold."""
    loads: int


def read_contract(read: Reader) -> Contract:
    return Contract(
        id=read.whole(),
        kind=CONTRACT_KIND_WORDS[read.whole()],
        settlement=read.whole(),
        pay=read.whole(),
        expires=read.whole(),
        taken_by=read.id(),
        text=read.text(),
        days=read.whole(),
        min_standing=read.whole(),
        nation=read.whole(),
        goal=read.maybe_point(),
        destination=read.id(),
        target_army=read.id(),
        foes=read.whole(),
        good=read.id(),
        loads=read.whole(),
    )


@dataclass(frozen=True, slots=True)
class Party:
    """What a party has beyond its Army."""

    army: int
    rank: Rank
    gold: int
    strength: int
    """In plain foot soldiers."""
    max_men: int
    """Nobody more will join it. It grows with renown and skill."""
    wages: int
    """In gold a month."""
    pay_day: int
    """The next."""
    max_food_days: int
    speed: int
    """In movement cost a day."""
    renown: int
    cargo: list[int]
    """In loads, by GoodId."""
    capacity: int
    """It buys no more loads than this."""
    prisoners: int
    captives: list[int]
    fief: int | None
    nation_standings: list[int]
    """By NationId, from -100 to 100."""
    lord_standings: list[LordStanding]
    """Those who know it."""
    contracts: list[Contract]
    """That it has taken."""
    contracts_completed: int


def read_party(read: Reader) -> Party:
    return Party(
        army=read.whole(),
        rank=RANK_WORDS[read.whole()],
        gold=read.long(),
        strength=read.whole(),
        max_men=read.whole(),
        wages=read.whole(),
        pay_day=read.whole(),
        max_food_days=read.whole(),
        speed=read.whole(),
        renown=read.whole(),
        cargo=read.items(lambda item: item.whole()),
        capacity=read.whole(),
        prisoners=read.whole(),
        captives=read.items(lambda item: item.whole()),
        fief=read.id(),
        nation_standings=read.items(lambda item: item.whole()),
        lord_standings=read.items(lambda item: item.follow(lambda item2: read_lord_standing(item2))),
        contracts=read.items(lambda item: item.follow(lambda item2: read_contract(item2))),
        contracts_completed=read.whole(),
    )


@dataclass(frozen=True, slots=True)
class Volunteers:
    name: str
    """Of their troop type."""
    count: int
    price: int
    """In pence a man."""
    min_standing: int
    """The least that they ask."""


def read_volunteers(read: Reader) -> Volunteers:
    return Volunteers(name=read.text(), count=read.whole(), price=read.whole(), min_standing=read.whole())


@dataclass(frozen=True, slots=True)
class Rumor:
    day: int
    text: str
    event: int | None
    """In the history. None for what is so now, such as a price or a hideout."""
    at: Point | None


def read_rumor(read: Reader) -> Rumor:
    return Rumor(day=read.whole(), text=read.text(), event=read.id(), at=read.maybe_point())


@dataclass(frozen=True, slots=True)
class Services:
    """What a settlement has for one party."""

    refusal: str
    """Why its gates are shut. Empty if they are open."""
    in_reach: bool
    """The party is on its tile, or next to it."""
    standing: int
    """With its nation and its lord together."""
    volunteers: list[Volunteers]
    food_price: int
    """In pence, for a day of the whole party."""
    food_days: int
    """As many as the party can carry and pay for, and the place can spare."""
    prices_to_buy: list[int]
    """In pence for the next load, by GoodId. 0 if there is none."""
    prices_to_sell: list[int]
    """Each load that is bought or sold moves the price of the next."""
    ransom: int
    """In gold, for all of the party's prisoners and captives."""
    rumors: list[Rumor]
    """Only if it is open and in reach."""


def read_services(read: Reader) -> Services:
    return Services(
        refusal=read.text(),
        in_reach=read.flag(),
        standing=read.whole(),
        volunteers=read.items(lambda item: item.follow(lambda item2: read_volunteers(item2))),
        food_price=read.whole(),
        food_days=read.whole(),
        prices_to_buy=read.items(lambda item: item.whole()),
        prices_to_sell=read.items(lambda item: item.whole()),
        ransom=read.whole(),
        rumors=read.items(lambda item: item.follow(lambda item2: read_rumor(item2))),
    )


@dataclass(frozen=True, slots=True)
class Encounter:
    """How things stand between two armies, as the first sees it."""

    hostile: bool
    in_reach: bool
    """Near enough to talk, or to pay."""
    odds: int
    """Its side's strength in percent of the other's: in their pending battle, or if it attacked now."""
    chance: int
    """In percent, that it wins."""
    pay_off_gold: int | None
    """The gold for which the other leaves a party alone."""
    rearguard: int | None
    """The men that a party loses if it flees from their pending battle."""


def read_encounter(read: Reader) -> Encounter:
    return Encounter(
        hostile=read.flag(),
        in_reach=read.flag(),
        odds=read.whole(),
        chance=read.whole(),
        pay_off_gold=read.maybe(lambda item: item.whole()),
        rearguard=read.maybe(lambda item: item.whole()),
    )


class Troops(NamedTuple):
    foot: int = 0
    archers: int = 0
    horse: int = 0


@dataclass(frozen=True, slots=True)
class BattleSide:
    armies: list[int]
    """The leading army first."""
    nation: int | None
    garrison: bool
    """The settlement's garrison fights on this side."""
    troops: Troops
    """All together."""
    roster: Mapping[str, int] = field(hash=False)
    """The same by type."""


def read_battle_side(read: Reader) -> BattleSide:
    return BattleSide(
        armies=read.items(lambda item: item.whole()),
        nation=read.id(),
        garrison=read.flag(),
        troops=Troops(read.whole(), read.whole(), read.whole()),
        roster=read.roster(),
    )


@dataclass(frozen=True, slots=True)
class Battle:
    attackers: BattleSide
    defenders: BattleSide
    kind: BattleKind
    at: Point
    """The defenders' tile."""
    from_: Point
    """The attackers' tile."""
    settlement: int | None
    odds: int
    """The attackers' strength in percent of the defenders', with ground, walls, morale and skill, and
    before luck."""
    chance: int
    """In percent, that the attackers win if the library settles it."""


def read_battle(read: Reader) -> Battle:
    return Battle(
        attackers=read.follow(lambda item: read_battle_side(item)),
        defenders=read.follow(lambda item: read_battle_side(item)),
        kind=BATTLE_KIND_WORDS[read.whole()],
        at=Point(read.whole(), read.whole()),
        from_=Point(read.whole(), read.whole()),
        settlement=read.id(),
        odds=read.whole(),
        chance=read.whole(),
    )


class Area(NamedTuple):
    """A rectangle of tiles."""

    corner: Point
    """North-west."""
    width: int
    height: int


@dataclass(frozen=True, slots=True)
class Sighting:
    """What a nation or a party knows of an army that is not its own."""

    army: int
    at: Point
    troops: int
    last_seen: int
    """As Campaign::elapsed_hours() was then."""


def read_sighting(read: Reader) -> Sighting:
    return Sighting(
        army=read.whole(), at=Point(read.whole(), read.whole()), troops=read.whole(), last_seen=read.whole()
    )


@dataclass(frozen=True, slots=True)
class Sight:
    """Its layers run row by row over `area`, and hold 0 or 1."""

    area: Area
    seen: bytes
    """An army on the tile would be seen now."""
    explored: bytes
    armies: list[Sighting]
    """In order of id, anywhere on the map. Some were only heard of, or seen days ago."""


def read_sight(read: Reader) -> Sight:
    return Sight(
        area=Area(Point(read.whole(), read.whole()), read.whole(), read.whole()),
        seen=read.octets(),
        explored=read.octets(),
        armies=read.items(lambda item: item.follow(lambda item2: read_sighting(item2))),
    )


@dataclass(frozen=True, slots=True)
class PowerSample:
    """How strong one nation was on one day."""

    day: int
    nation: int
    settlements: int
    troops: int
    treasury: int


def read_power_sample(read: Reader) -> PowerSample:
    return PowerSample(
        day=read.whole(), nation=read.whole(), settlements=read.whole(), troops=read.long(), treasury=read.long()
    )


@dataclass(frozen=True, slots=True)
class Transfer:
    """A settlement changed hands. Each village that passed with its seat has one of its own."""

    day: int
    settlement: int
    from_: int
    to: int


def read_transfer(read: Reader) -> Transfer:
    return Transfer(day=read.whole(), settlement=read.whole(), from_=read.whole(), to=read.whole())


@dataclass(frozen=True, slots=True)
class History:
    """Each list is in order of time."""

    first_day: int
    """0, unless the campaign went on from a save of realmgen 1.0, which kept no history."""
    events: list[Event]
    """The notable ones."""
    power: list[PowerSample]
    """Of each living nation, on the first day and on every thirtieth."""
    transfers: list[Transfer]


def read_history(read: Reader) -> History:
    return History(
        first_day=read.whole(),
        events=read.items(lambda item: item.follow(lambda item2: read_event(item2))),
        power=read.items(lambda item: item.follow(lambda item2: read_power_sample(item2))),
        transfers=read.items(lambda item: item.follow(lambda item2: read_transfer(item2))),
    )


@dataclass(frozen=True, slots=True)
class Change:
    text: str
    """A sentence."""
    repair: bool
    """It was not asked for, but had to follow."""


def read_change(read: Reader) -> Change:
    return Change(text=read.text(), repair=read.flag())


@dataclass(frozen=True, slots=True)
class EditReport:
    changes: list[Change]
    """What was asked for comes first."""
    area: Area
    """It holds every tile whose layers, settlement or site changed, and has no width if none did. A change
    of owner or colour alone is not counted."""


def read_edit_report(read: Reader) -> EditReport:
    return EditReport(
        changes=read.items(lambda item: item.follow(lambda item2: read_change(item2))),
        area=Area(Point(read.whole(), read.whole()), read.whole(), read.whole()),
    )


@dataclass(frozen=True, slots=True)
class HexLayers:
    """Row by row: the hex (x, y) is at y * width + x."""

    terrain: bytes
    """An index into the terrain types."""
    elevation: memoryview
    road: bytes
    """A mask of six links."""
    road_kind: bytes
    """The number of a RoadKind."""
    river: bytes
    """A mask too."""
    river_width: bytes
    """In sixteenths of a tile."""
    region: memoryview
    """65535 for none."""


def read_hex_layers(read: Reader) -> HexLayers:
    return HexLayers(
        terrain=read.octets(),
        elevation=read.shorts(),
        road=read.octets(),
        road_kind=read.octets(),
        river=read.octets(),
        river_width=read.octets(),
        region=read.shorts(),
    )


@dataclass(frozen=True, slots=True)
class TerrainType:
    """Costs are for stepping onto a tile; open grassland is 10."""

    name: str
    passable: bool
    cost: int
    """Off the road. 0 if impassable."""
    road_cost: int
    """On a highway or ferry, which make any terrain walkable."""
    base: Terrain | None
    """Of the game's own type: the built-in one whose other rules it follows."""
    color: str | None
    """Of the game's own type, if it is not that of its base."""


def read_terrain_type(read: Reader) -> TerrainType:
    return TerrainType(
        name=read.text(),
        passable=read.flag(),
        cost=read.whole(),
        road_cost=read.whole(),
        base=read.maybe(lambda item: TERRAIN_WORDS[item.whole()]),
        color=read.maybe(lambda item: item.color()),
    )


@dataclass(frozen=True, slots=True)
class Hex:
    """All that is known of one hex."""

    terrain_index: int
    """Into the terrain types."""
    elevation: int
    road: int
    road_kind: RoadKind
    river: int
    walkable: bool
    cost: int
    """Of stepping onto it, as for one tile. 0 if it is not walkable."""
    region: int | None
    owner: int | None
    settlement: int | None
    site: int | None
    tile: Point
    """The one that stands for it, as for its battlefield."""


def read_hex(read: Reader) -> Hex:
    return Hex(
        terrain_index=read.whole(),
        elevation=read.whole(),
        road=read.whole(),
        road_kind=ROAD_KIND_WORDS[read.whole()],
        river=read.whole(),
        walkable=read.flag(),
        cost=read.whole(),
        region=read.maybe(lambda item: item.whole()),
        owner=read.maybe(lambda item: item.whole()),
        settlement=read.maybe(lambda item: item.whole()),
        site=read.maybe(lambda item: item.whole()),
        tile=Point(read.whole(), read.whole()),
    )


@dataclass(frozen=True, slots=True)
class Path:
    tiles: list[Point]
    """Edge neighbour to edge neighbour, both ends included."""
    cost: int
    """The sum of Tile::cost over all tiles but the first."""


def read_path(read: Reader) -> Path:
    return Path(tiles=read.items(lambda item: Point(item.whole(), item.whole())), cost=read.whole())


@dataclass(frozen=True, slots=True)
class Tile:
    """All that a world knows of one tile."""

    elevation: int
    terrain: Terrain | str
    road: int
    """A mask of link_north and its kin."""
    road_kind: RoadKind
    river: int
    """A mask too."""
    river_width: int
    """In sixteenths of a tile, from 1 to 16. 0 with no river."""
    moisture: int
    """From 0, parched, to 255. All 0 in a world with no climate."""
    walkable: bool
    cost: int
    """Of stepping onto it. 0 if it is not walkable."""
    region: int | None
    owner: int | None
    settlement: int | None


def read_tile(read: Reader) -> Tile:
    read.pointer()
    return Tile(
        elevation=read.whole(),
        terrain=str(read.whole()),
        road=read.whole(),
        road_kind=ROAD_KIND_WORDS[read.whole()],
        river=read.whole(),
        river_width=read.whole(),
        moisture=read.whole(),
        walkable=read.flag(),
        cost=read.whole(),
        region=read.maybe(lambda item: item.whole()),
        owner=read.maybe(lambda item: item.whole()),
        settlement=read.maybe(lambda item: item.whole()),
    )


@dataclass(frozen=True, slots=True)
class WorldInfo:
    """The layers are the world's own memory."""

    width: int
    height: int
    elevation: int
    """Row by row: the tile (x, y) is at y * width() + x."""
    terrain: int
    road: int
    road_kind: int
    river: int
    river_width: int
    moisture: int
    region: int
    terrain_types: int
    nations: int
    settlements: int
    """Capitals first, then castles, then villages, and then those that edits have founded."""
    sites: int
    regions: int
    routes: int
    rivers: int
    features: int
    carved: int
    concessions: int
    trail_cost: int
    """Added to a terrain's road cost, on a trail."""
    ford_cost: int
    """Added to a terrain's cost, on a river with no road."""
    capital_spacing: int
    """The least distance that is really kept from a capital to another."""
    castle_spacing: int
    """From a castle to a castle or capital."""
    village_spacing: int
    """From a village to any settlement."""
    holds_campaign: bool
    """It was loaded from a campaign's save."""
    host_data: bytes
    """The game's own data that it was loaded with."""
    recording: int
    """What each stage did, if the world was generated with a recording. A save does not keep it."""


def read_world_info(read: Reader) -> WorldInfo:
    return WorldInfo(
        width=read.whole(),
        height=read.whole(),
        elevation=read.pointer(),
        terrain=read.pointer(),
        road=read.pointer(),
        road_kind=read.pointer(),
        river=read.pointer(),
        river_width=read.pointer(),
        moisture=read.pointer(),
        region=read.pointer(),
        terrain_types=read.whole(),
        nations=read.whole(),
        settlements=read.whole(),
        sites=read.whole(),
        regions=read.whole(),
        routes=read.whole(),
        rivers=read.whole(),
        features=read.whole(),
        carved=read.whole(),
        concessions=read.whole(),
        trail_cost=read.whole(),
        ford_cost=read.whole(),
        capital_spacing=read.whole(),
        castle_spacing=read.whole(),
        village_spacing=read.whole(),
        holds_campaign=read.flag(),
        host_data=read.octets(),
        recording=read.whole(),
    )


@dataclass(frozen=True, slots=True)
class Nation:
    name: str
    culture: str
    """The sound of its names, such as 'fjord'."""
    capital: int
    nomadic: bool
    color: str
    properties: Mapping[str, str] = field(hash=False)


def read_nation(read: Reader) -> Nation:
    return Nation(
        name=read.text(),
        culture=read.text(),
        capital=read.whole(),
        nomadic=read.flag(),
        color=read.color(),
        properties=read.properties(),
    )


@dataclass(frozen=True, slots=True)
class Settlement:
    name: str
    at: Point
    kind: SettlementKind
    nation: int
    liege: int | None
    """A capital and a ruin have none."""
    pinned: bool
    """The recipe chose its place or its nation, or an edit its nation."""
    properties: Mapping[str, str] = field(hash=False)


def read_settlement(read: Reader) -> Settlement:
    return Settlement(
        name=read.text(),
        at=Point(read.whole(), read.whole()),
        kind=SETTLEMENT_KIND_WORDS[read.whole()],
        nation=read.whole(),
        liege=read.maybe(lambda item: item.whole()),
        pinned=read.flag(),
        properties=read.properties(),
    )


@dataclass(frozen=True, slots=True)
class Site:
    """One of the game's own places, such as a dungeon."""

    kind: str
    name: str
    at: Point
    pinned: bool
    properties: Mapping[str, str] = field(hash=False)


def read_site(read: Reader) -> Site:
    return Site(
        kind=read.text(),
        name=read.text(),
        at=Point(read.whole(), read.whole()),
        pinned=read.flag(),
        properties=read.properties(),
    )


@dataclass(frozen=True, slots=True)
class Region:
    """The land held from one capital or castle. It has none once that is razed."""

    name: str
    seat: int
    properties: Mapping[str, str] = field(hash=False)


def read_region(read: Reader) -> Region:
    return Region(name=read.text(), seat=read.whole(), properties=read.properties())


@dataclass(frozen=True, slots=True)
class Route:
    path: list[Point]
    """Tile by tile, both ends included."""
    from_: int
    to: int


def read_route(read: Reader) -> Route:
    return Route(path=read.items(lambda item: Point(item.whole(), item.whole())), from_=read.whole(), to=read.whole())


@dataclass(frozen=True, slots=True)
class River:
    name: str
    path: list[Point]
    """From source to mouth. Empty once an edit has removed it."""
    properties: Mapping[str, str] = field(hash=False)


def read_river(read: Reader) -> River:
    return River(
        name=read.text(), path=read.items(lambda item: Point(item.whole(), item.whole())), properties=read.properties()
    )


@dataclass(frozen=True, slots=True)
class Feature:
    """A named part of the landscape."""

    name: str
    at: Point
    """A tile well inside it, where a label can go."""
    kind: FeatureKind
    area: int
    """Roughly, in tiles. 0 once an edit has removed it."""
    properties: Mapping[str, str] = field(hash=False)


def read_feature(read: Reader) -> Feature:
    return Feature(
        name=read.text(),
        at=Point(read.whole(), read.whole()),
        kind=FEATURE_KIND_WORDS[read.whole()],
        area=read.whole(),
        properties=read.properties(),
    )


@dataclass(frozen=True, slots=True)
class CarvedTile:
    """A tile that was opened so that a settlement can be reached."""

    at: Point
    former: Terrain


def read_carved_tile(read: Reader) -> CarvedTile:
    return CarvedTile(at=Point(read.whole(), read.whole()), former=TERRAIN_WORDS[read.whole()])


@dataclass(frozen=True, slots=True)
class Concession:
    """A rule that gave way to a weightier one."""

    rule: str
    """As in Fault::rule."""
    reason: str
    """A sentence."""
    at: Point | None
    """Where it gave way, if that is one place."""


def read_concession(read: Reader) -> Concession:
    return Concession(rule=read.text(), reason=read.text(), at=read.maybe_point())


class TileRun(NamedTuple):
    """`length` tiles eastward from `start`, which all took `value`."""

    start: Point
    length: int
    value: int


@dataclass(frozen=True, slots=True)
class RecordedStep:
    stage: str
    """Valid for the life of the program."""
    kind: StepKind
    id: int
    runs: list[TileRun]


def read_recorded_step(read: Reader) -> RecordedStep:
    return RecordedStep(
        stage=read.text(),
        kind=STEP_KIND_WORDS[read.whole()],
        id=read.whole(),
        runs=read.items(lambda item: TileRun(Point(item.whole(), item.whole()), item.whole(), item.whole())),
    )


@dataclass(frozen=True, slots=True)
class MapLabel:
    """A name, and where it belongs on the map."""

    kind: LabelKind
    id: int
    """Of the nation, settlement, site, feature or river."""
    text: str
    at: Point
    """A place's name goes beside this tile, and any other across it."""
    reach: int
    """Of what it names, in tiles: the breadth of an area or the length of a river. 0 for a place."""
    priority: int
    """Where two names want the same room, the higher gets it."""


def read_map_label(read: Reader) -> MapLabel:
    return MapLabel(
        kind=LABEL_KIND_WORDS[read.whole()],
        id=read.whole(),
        text=read.text(),
        at=Point(read.whole(), read.whole()),
        reach=read.whole(),
        priority=read.whole(),
    )


@dataclass(frozen=True, slots=True)
class FileFormat:
    """What an export with this ending holds. Each help is empty if there is no such export."""

    ending: str
    """In lower case, with its dot."""
    world_help: str
    campaign_help: str
    battlefield_help: str


def read_file_format(read: Reader) -> FileFormat:
    return FileFormat(
        ending=read.text(), world_help=read.text(), campaign_help=read.text(), battlefield_help=read.text()
    )


class NamedFile(NamedTuple):
    name: str
    """With no folder."""
    bytes: bytes


@dataclass(frozen=True, slots=True)
class CampaignInfo:
    """It lasts until the campaign next changes, as do the records that it counts."""

    elapsed_hours: int
    """It and the day count from 0 at the start."""
    day: int
    realm_count: int
    holding_count: int
    commander_count: int
    army_count: int
    pending_battle: Battle | None
    """The claimed battle that waits to be resolved."""
    width: int
    """Of the map."""
    height: int


def read_campaign_info(read: Reader) -> CampaignInfo:
    return CampaignInfo(
        elapsed_hours=read.whole(),
        day=read.whole(),
        realm_count=read.whole(),
        holding_count=read.whole(),
        commander_count=read.whole(),
        army_count=read.whole(),
        pending_battle=read.follow_or_none(lambda item: read_battle(item)),
        width=read.whole(),
        height=read.whole(),
    )


@dataclass(frozen=True, slots=True)
class Ruler:
    name: str
    house: str
    born: int
    """It and `crowned` are days."""
    crowned: int
    title: str
    """Such as 'Queen' or 'Khan'."""
    commander: int
    heir: int | None


def read_ruler(read: Reader) -> Ruler:
    return Ruler(
        name=read.text(),
        house=read.text(),
        born=read.whole(),
        crowned=read.whole(),
        title=read.text(),
        commander=read.whole(),
        heir=read.id(),
    )


@dataclass(frozen=True, slots=True)
class Realm:
    """A nation as it stands now. The world's nations come first; those born later follow."""

    treasury: int
    troops: int
    """In armies and garrisons."""
    name: str
    color: str
    nomadic: bool
    alive: bool
    controlled: bool
    """Its wars and armies take orders from the host alone."""
    capital: int | None
    settlements: int
    seats: int
    """Its capital and castles."""
    sighting_count: int
    levy: int
    """Men who can be called up."""
    income: int
    """Last month's gold, before the troops were paid."""
    properties: Mapping[str, str] = field(hash=False)
    ruler: Ruler | None
    """None if it has fallen, or dynasties are switched off."""
    overlord: int | None
    """Who gets its tribute."""
    vassal: bool
    """It is also its overlord's ally, and starts no war."""
    tolls: int
    """The part of `income` that caravans paid."""


def read_realm(read: Reader) -> Realm:
    return Realm(
        treasury=read.long(),
        troops=read.long(),
        name=read.text(),
        color=read.color(),
        nomadic=read.flag(),
        alive=read.flag(),
        controlled=read.flag(),
        capital=read.id(),
        settlements=read.whole(),
        seats=read.whole(),
        sighting_count=read.whole(),
        levy=read.whole(),
        income=read.whole(),
        properties=read.properties(),
        ruler=read.follow_or_none(lambda item: read_ruler(item)),
        overlord=read.id(),
        vassal=read.flag(),
        tolls=read.whole(),
    )


@dataclass(frozen=True, slots=True)
class Holding:
    """A settlement as it stands now. A ruin has no liege, and its nation is that of the land around it."""

    nation: int
    liege: int | None
    garrison: Troops
    prosperity: int
    """From 0 to 100. Raids lower it."""
    stores: int
    """Days that a seat can last under siege."""
    besieger: int | None
    lord: int | None
    """Of a seat. That of a capital is the ruler."""
    population: int
    hunger: int
    """The percentage of its people that went without food last month."""
    stocks: list[int]
    """In loads, by GoodId."""
    prices: list[int]
    """In pence a load, by GoodId."""


def read_holding(read: Reader) -> Holding:
    return Holding(
        nation=read.whole(),
        liege=read.id(),
        garrison=Troops(read.whole(), read.whole(), read.whole()),
        prosperity=read.whole(),
        stores=read.whole(),
        besieger=read.id(),
        lord=read.id(),
        population=read.whole(),
        hunger=read.whole(),
        stocks=read.items(lambda item: item.whole()),
        prices=read.items(lambda item: item.whole()),
    )


@dataclass(frozen=True, slots=True)
class Commander:
    """Anyone with a name: a captain, a lord, a ruler and their kin, a merchant or an outlaw."""

    name: str
    traits: list[Trait]
    nation: int | None
    status: CommanderStatus
    captor: int | None
    skill: int
    """From 1 to 10."""
    house: int | None
    born: int
    """The day, which is negative before the campaign's start."""
    female: bool
    parent: int | None
    """The one whose house this is."""
    spouse: int | None
    seat: int | None
    """Of a lord or a ruler."""
    loyalty: int
    """Of a lord, from 0 to 100."""
    captor_army: int | None
    """Of a captive whom no nation has taken."""


def read_commander(read: Reader) -> Commander:
    return Commander(
        name=read.text(),
        traits=read.items(lambda item: TRAIT_WORDS[item.byte()]),
        nation=read.id(),
        status=COMMANDER_STATUS_WORDS[read.whole()],
        captor=read.id(),
        skill=read.whole(),
        house=read.id(),
        born=read.whole(),
        female=read.flag(),
        parent=read.id(),
        spouse=read.id(),
        seat=read.id(),
        loyalty=read.whole(),
        captor_army=read.id(),
    )


@dataclass(frozen=True, slots=True)
class Feud:
    """A nation that a free warband has wronged, and that hunts it."""

    nation: int
    until: int
    """The day on which it is forgotten."""


def read_feud(read: Reader) -> Feud:
    return Feud(nation=read.whole(), until=read.whole())


@dataclass(frozen=True, slots=True)
class Army:
    purse: int
    """What pays it while it has no nation, or is a party."""
    id: int
    commander: int
    nation: int | None
    """None for a free warband, bandits or a caravan."""
    bandits: bool
    controlled: bool
    """It takes orders from the host alone."""
    troops: Troops
    morale: int
    """From 0 to 100."""
    supplies: int
    """Days of food."""
    at: Point
    next: Point
    """The edge neighbour that it is marching to, or `at`."""
    progress: int
    """Thousandths of the way to `next`."""
    mission: Mission
    target_settlement: int | None
    target_army: int | None
    hidden: bool
    """It lies in ambush."""
    feuds: list[Feud]
    role: Role
    home: int | None
    """Of a caravan, whose nation answers for it, or of a patrol."""
    lair: Point | None
    """Of bandits."""
    good: int | None
    loads: int
    roster: Mapping[str, int] = field(hash=False)
    """Its troops by type. Types that it lacks are left out."""
    party: bool
    """It is a player's own: see Campaign::party()."""


def read_army(read: Reader) -> Army:
    return Army(
        purse=read.long(),
        id=read.whole(),
        commander=read.whole(),
        nation=read.id(),
        bandits=read.flag(),
        controlled=read.flag(),
        troops=Troops(read.whole(), read.whole(), read.whole()),
        morale=read.whole(),
        supplies=read.whole(),
        at=Point(read.whole(), read.whole()),
        next=Point(read.whole(), read.whole()),
        progress=read.whole(),
        mission=MISSION_WORDS[read.whole()],
        target_settlement=read.id(),
        target_army=read.id(),
        hidden=read.flag(),
        feuds=read.items(lambda item: item.follow(lambda item2: read_feud(item2))),
        role=ROLE_WORDS[read.whole()],
        home=read.id(),
        lair=read.maybe_point(),
        good=read.id(),
        loads=read.whole(),
        roster=read.roster(),
        party=read.flag(),
    )


@dataclass(frozen=True, slots=True)
class Relation:
    reason: str
    """For a war."""
    stance: Stance
    since: int
    """The day on which the stance began."""
    truce_until: int
    """No war can be declared before this day."""
    attacker: int | None
    """Who declared the war. None if that was before the history began."""
    peace_offered_by: int | None
    """Whose offer of peace waits for an answer, and the day on which it lapses."""
    peace_offer_until: int
    war_name: str
    """Such as 'the Second Salt War'."""
    marriage: int | None
    """Who married from one ruling house into the other. It keeps the peace for as long as the couple
    lives."""
    peace_gold: int
    """What comes with the offer of peace: gold for the one who offers, or from them if it is negative, and
    a seat that is to change hands."""
    peace_settlement: int | None
    alliance_offered_by: int | None
    """Whose offer of alliance waits for an answer."""


def read_relation(read: Reader) -> Relation:
    return Relation(
        reason=read.text(),
        stance=STANCE_WORDS[read.whole()],
        since=read.whole(),
        truce_until=read.whole(),
        attacker=read.id(),
        peace_offered_by=read.id(),
        peace_offer_until=read.whole(),
        war_name=read.text(),
        marriage=read.id(),
        peace_gold=read.whole(),
        peace_settlement=read.id(),
        alliance_offered_by=read.id(),
    )


@dataclass(frozen=True, slots=True)
class LibraryInfo:
    """It lasts as long as the library is loaded, as do the records that it counts."""

    version: str
    """The library's own, which may be newer than its header's."""
    latest_edition: int
    preset_count: int
    setting_count: int
    campaign_setting_count: int
    field_terrain_type_count: int


def read_library_info(read: Reader) -> LibraryInfo:
    return LibraryInfo(
        version=read.text(),
        latest_edition=read.whole(),
        preset_count=read.whole(),
        setting_count=read.whole(),
        campaign_setting_count=read.whole(),
        field_terrain_type_count=read.whole(),
    )


@dataclass(frozen=True, slots=True)
class Preset:
    name: str
    help: str


def read_preset(read: Reader) -> Preset:
    return Preset(name=read.text(), help=read.text())


@dataclass(frozen=True, slots=True)
class Setting:
    """Enough to build a form or a manual from. The views are valid for the life of the program."""

    key: str
    unit: str
    help: str
    default_value: str
    """A preset may change it; Recipe::get() gives the value in force."""
    choices: list[str]
    type: SettingType
    minimum: int
    maximum: int
    advanced: bool
    """Few users need it, so a form may fold it away."""


def read_setting(read: Reader) -> Setting:
    return Setting(
        key=read.text(),
        unit=read.text(),
        help=read.text(),
        default_value=read.text(),
        choices=read.items(lambda item: item.text()),
        type=SETTING_TYPE_WORDS[read.whole()],
        minimum=read.whole(),
        maximum=read.whole(),
        advanced=read.flag(),
    )


@dataclass(frozen=True, slots=True)
class FieldTerrainType:
    name: str
    passable: bool
    cost: int
    """Of stepping onto it; grass is 10. 0 if impassable."""
    cover: int
    """From 0 to 100."""


def read_field_terrain_type(read: Reader) -> FieldTerrainType:
    return FieldTerrainType(name=read.text(), passable=read.flag(), cost=read.whole(), cover=read.whole())


@dataclass(frozen=True, slots=True)
class Progress:
    next_stage: str
    """Empty once all are done. Valid for the life of the program."""
    stages_done: int
    stage_count: int
    done: bool
    """Every stage has run, or one has failed."""


def read_progress(read: Reader) -> Progress:
    return Progress(next_stage=read.text(), stages_done=read.whole(), stage_count=read.whole(), done=read.flag())


@dataclass(frozen=True, slots=True)
class Fault:
    rule: str
    """The guarantee that is broken, such as 'reachable'."""
    message: str
    """A sentence that names what is wrong and where."""
    at: Point | None


def read_fault(read: Reader) -> Fault:
    return Fault(rule=read.text(), message=read.text(), at=read.maybe_point())


class CommanderFate(NamedTuple):
    army: int
    """The id of the army that they lead."""
    fate: Fate


@dataclass(frozen=True, slots=True)
class Order:
    """Fields that its kind does not use are ignored. It is refused if two that it does use conflict."""

    name: str = ""
    kind: OrderKind = "march"
    nation: int | None = None
    army: int | None = None
    settlement: int | None = None
    target_nation: int | None = None
    target_army: int | None = None
    at: tuple[int, int] | None = None
    troops: Troops = Troops()
    gold: int = 0
    attackers_won: bool | None = None
    """Without it, the battle is resolved by the usual odds."""
    attacker_losses: Troops = Troops()
    defender_losses: Troops = Troops()
    roster: Mapping[str, int] | None = None
    """Troops by the name of their type, besides `troops`."""
    contract: int | None = None
    side: Side | None = None
    good: int | None = None
    loads: int = 0
    days: int = 0
    text: str = ""
    attacker_losses_by_type: Mapping[str, int] | None = None
    """Besides those by kind."""
    defender_losses_by_type: Mapping[str, int] | None = None
    prisoners: int | None = None
    """How many of the losers' losses were taken alive."""
    loot: int | None = None
    """The gold that the winners take."""
    fates: Sequence[CommanderFate] = ()
    withdrawal: bool = False
    """The losers left the field in good order."""


def write_order(call: Call, form: Order) -> int:
    return call.form(
        "PiiiiiiiiiiiiiiiiiiiiPNiiiiiPPNPNiiPNi",
        [
            call.text(form.name, "name"),
            call.word(form.kind, "kind", ORDER_KIND_WORDS),
            -1 if form.nation is None else call.some(call.whole(form.nation, "nation"), "nation"),
            -1 if form.army is None else call.some(call.whole(form.army, "army"), "army"),
            -1 if form.settlement is None else call.some(call.whole(form.settlement, "settlement"), "settlement"),
            -1
            if form.target_nation is None
            else call.some(call.whole(form.target_nation, "target_nation"), "target_nation"),
            -1 if form.target_army is None else call.some(call.whole(form.target_army, "target_army"), "target_army"),
            -1 if form.at is None else call.some(call.whole(form.at[0], "x"), "at"),
            -1 if form.at is None else call.some(call.whole(form.at[1], "y"), "at"),
            call.whole(form.troops[0], "foot"),
            call.whole(form.troops[1], "archers"),
            call.whole(form.troops[2], "horse"),
            call.whole(form.gold, "gold"),
            -1
            if form.attackers_won is None
            else call.some(call.flag(form.attackers_won, "attackers_won"), "attackers_won"),
            call.whole(form.attacker_losses[0], "foot"),
            call.whole(form.attacker_losses[1], "archers"),
            call.whole(form.attacker_losses[2], "horse"),
            call.whole(form.defender_losses[0], "foot"),
            call.whole(form.defender_losses[1], "archers"),
            call.whole(form.defender_losses[2], "horse"),
            0,
            call.roster(form.roster, "roster"),
            call.count_entries(form.roster),
            -1 if form.contract is None else call.some(call.whole(form.contract, "contract"), "contract"),
            -1 if form.side is None else call.some(call.word(form.side, "side", SIDE_WORDS), "side"),
            -1 if form.good is None else call.some(call.whole(form.good, "good"), "good"),
            call.whole(form.loads, "loads"),
            call.whole(form.days, "days"),
            call.text(form.text, "text"),
            call.roster(form.attacker_losses_by_type, "attacker_losses_by_type"),
            call.count_entries(form.attacker_losses_by_type),
            call.roster(form.defender_losses_by_type, "defender_losses_by_type"),
            call.count_entries(form.defender_losses_by_type),
            -1 if form.prisoners is None else call.some(call.whole(form.prisoners, "prisoners"), "prisoners"),
            -1 if form.loot is None else call.some(call.whole(form.loot, "loot"), "loot"),
            call.array(
                "ii",
                form.fates,
                "fates",
                lambda each: [call.whole(each[0], "army"), call.word(each[1], "fate", FATE_WORDS)],
            ),
            call.count(form.fates),
            call.flag(form.withdrawal, "withdrawal"),
        ],
    )


@dataclass(frozen=True, slots=True)
class Overlays:
    """What a picture shows besides the land."""

    borders: bool = True
    labels: bool = True
    roads: bool = True
    rivers: bool = True
    legend: bool = True
    """With the title and the scale bar."""
    grid: bool = False
    sites: bool = True
    """With false, a players' copy: the trails that lead only to sites go too."""


def write_overlays(call: Call, form: Overlays) -> int:
    return call.form(
        "iiiiiii",
        [
            call.flag(form.borders, "borders"),
            call.flag(form.labels, "labels"),
            call.flag(form.roads, "roads"),
            call.flag(form.rivers, "rivers"),
            call.flag(form.legend, "legend"),
            call.flag(form.grid, "grid"),
            call.flag(form.sites, "sites"),
        ],
    )


class Dimensions(NamedTuple):
    width: int
    height: int


@dataclass(frozen=True, slots=True)
class ExportOptions:
    """Of these, a battlefield takes `scale`, `height_size`, `tileset`, `hex` and `hex_top`."""

    look: Look = "atlas"
    scale: float | None = None
    """Pixels a tile."""
    crop: Area | None = None
    show: Overlays = Overlays()
    height_size: Dimensions | None = None
    """The sides that a heightmap is resampled to."""
    before_campaign: bool = False
    """The world that a campaign began on. A .realm then holds no campaign, even if the world was opened
    with one."""
    tileset: str = ""
    """For a Tiled map in your own art: the name of the TOML file among `inputs` that describes it."""
    inputs: Mapping[str, bytes] = field(default_factory=dict)
    """The files that the options name, and those that they name in turn."""
    hex: int | None = None
    """Tiles a hex. A .json, a Tiled map or a picture is then of the hex map."""
    hex_top: HexTop | None = None
    """Without it, pointy."""
    style: str = ""
    """A built-in style, such as 'black-and-white', or the name of a TOML file among `inputs`. It may set
    the look."""
    fonts: Sequence[str] = ()
    """Among `inputs`, for the letters that the style's fonts lack."""
    explored_by: int | None = None
    """A players' copy of a campaign, with only what this party has explored. It is for a .png, an .svg or
    an .html."""
    threads: int = 1
    """For large pictures and files, up to 256. The result is the same."""


def write_export_options(call: Call, form: ExportOptions) -> int:
    return call.form(
        "idPPPiPPNiiPPNii",
        [
            call.word(form.look, "look", LOOK_WORDS),
            -1 if form.scale is None else call.some(call.real(form.scale, "scale"), "scale"),
            call.nothing()
            if form.crop is None
            else call.pack(
                "iiii",
                [
                    call.whole(form.crop[0][0], "x"),
                    call.whole(form.crop[0][1], "y"),
                    call.whole(form.crop[1], "width"),
                    call.whole(form.crop[2], "height"),
                ],
            ),
            call.nothing() if form.show is None else write_overlays(call, form.show),
            call.nothing()
            if form.height_size is None
            else call.pack("ii", [call.whole(form.height_size[0], "width"), call.whole(form.height_size[1], "height")]),
            call.flag(form.before_campaign, "before_campaign"),
            call.text(form.tileset, "tileset"),
            call.array(
                "PPN",
                call.files(form.inputs, "inputs"),
                "inputs",
                lambda each: [call.text(each[0], "name"), call.octets(each[1], "bytes"), call.count(each[1])],
            ),
            call.count(call.files(form.inputs, "inputs")),
            -1 if form.hex is None else call.some(call.whole(form.hex, "hex"), "hex"),
            -1 if form.hex_top is None else call.some(call.word(form.hex_top, "hex_top", HEX_TOP_WORDS), "hex_top"),
            call.text(form.style, "style"),
            call.array("P", form.fonts, "fonts", lambda each: [call.text(each, "fonts")]),
            call.count(form.fonts),
            -1 if form.explored_by is None else call.some(call.whole(form.explored_by, "explored_by"), "explored_by"),
            call.whole(form.threads, "threads"),
        ],
    )


@dataclass(frozen=True, slots=True)
class DrawOptions:
    look: Look = "atlas"
    scale: float | None = None
    """Pixels a tile, from 0.05 to 128. Without it, the longer side has about 2,000 pixels."""
    crop: Area | None = None
    """Without it, the whole map."""
    show: Overlays = Overlays()
    steps: int | None = None
    """Shows the land, rivers and roads as they were after this many steps of the world's recording."""
    town_art: bool = True
    """With false, the tile art leaves the towns out."""
    annotated: bool = False
    """Adds the symbols, names, legend, grid and armies that a .png has. Such pictures do not fit together."""
    hex: int | None = None
    """Tiles a hex. Atlas and ink gain a numbered grid, and the others are drawn on hexes. It needs
    `annotated`."""
    hex_top: HexTop | None = None
    """Without it, pointy."""
    style: str = ""
    """A built-in style, such as 'black-and-white', or the name of a TOML file among `inputs`. It may set
    the look."""
    fonts: Sequence[str] = ()
    """Among `inputs`, for the letters that the style's fonts lack."""
    inputs: Mapping[str, bytes] = field(default_factory=dict)
    """The files that the options name, and those that they name in turn."""
    explored_by: int | None = None
    """A players' copy of a campaign, with only what this party has explored."""
    threads: int = 1
    """For large pictures and files, up to 256. The result is the same."""


def write_draw_options(call: Call, form: DrawOptions) -> int:
    return call.form(
        "idPPiiiiiPPNPNii",
        [
            call.word(form.look, "look", LOOK_WORDS),
            -1 if form.scale is None else call.some(call.real(form.scale, "scale"), "scale"),
            call.nothing()
            if form.crop is None
            else call.pack(
                "iiii",
                [
                    call.whole(form.crop[0][0], "x"),
                    call.whole(form.crop[0][1], "y"),
                    call.whole(form.crop[1], "width"),
                    call.whole(form.crop[2], "height"),
                ],
            ),
            call.nothing() if form.show is None else write_overlays(call, form.show),
            -1 if form.steps is None else call.some(call.whole(form.steps, "steps"), "steps"),
            call.flag(form.town_art, "town_art"),
            call.flag(form.annotated, "annotated"),
            -1 if form.hex is None else call.some(call.whole(form.hex, "hex"), "hex"),
            -1 if form.hex_top is None else call.some(call.word(form.hex_top, "hex_top", HEX_TOP_WORDS), "hex_top"),
            call.text(form.style, "style"),
            call.array("P", form.fonts, "fonts", lambda each: [call.text(each, "fonts")]),
            call.count(form.fonts),
            call.array(
                "PPN",
                call.files(form.inputs, "inputs"),
                "inputs",
                lambda each: [call.text(each[0], "name"), call.octets(each[1], "bytes"), call.count(each[1])],
            ),
            call.count(call.files(form.inputs, "inputs")),
            -1 if form.explored_by is None else call.some(call.whole(form.explored_by, "explored_by"), "explored_by"),
            call.whole(form.threads, "threads"),
        ],
    )


@dataclass(frozen=True, slots=True)
class BattlefieldOptions:
    """Only `size` changes the ground."""

    from_: Side | None = None
    """Where the attackers come from. Without it, the side of a road or gate, or else of open land."""
    ambush: bool = False
    size: int | None = None
    """Cells a side, from 32 to 256. Without it, the world's setting battlefield.size."""


def write_battlefield_options(call: Call, form: BattlefieldOptions) -> int:
    return call.form(
        "iiii",
        [
            -1 if form.from_ is None else call.some(call.word(form.from_, "from", SIDE_WORDS), "from"),
            call.flag(form.ambush, "ambush"),
            -1 if form.size is None else call.some(call.whole(form.size, "size"), "size"),
            0,
        ],
    )


@dataclass(frozen=True, slots=True)
class HexOptions:
    tiles: int = 4
    """From the middle of a hex to that of the next, from 1 to 256. Of a battlefield, cells."""
    top: HexTop = "pointy"


def write_hex_options(call: Call, form: HexOptions) -> int:
    return call.form("ii", [call.whole(form.tiles, "tiles"), call.word(form.top, "top", HEX_TOP_WORDS)])


@dataclass(frozen=True, slots=True)
class NationRule:
    """The first describes nation 0, and so on."""

    name: str = ""
    capital: str = ""
    """Its name."""
    culture: str = ""
    """The sound of its generated names, such as 'fjord'."""
    at: tuple[int, int] | None = None
    """Of the capital."""
    color: str | None = None
    nomadic: bool | None = None
    """Once any rule sets this, only those that set it to true are nomadic."""


def write_nation_rule(call: Call, form: NationRule) -> int:
    return call.form(
        "PPPiiii",
        [
            call.text(form.name, "name"),
            call.text(form.capital, "capital"),
            call.text(form.culture, "culture"),
            -1 if form.at is None else call.some(call.whole(form.at[0], "x"), "at"),
            -1 if form.at is None else call.some(call.whole(form.at[1], "y"), "at"),
            -1 if form.color is None else call.some(call.color(form.color, "color"), "color"),
            -1 if form.nomadic is None else call.some(call.flag(form.nomadic, "nomadic"), "nomadic"),
        ],
    )


@dataclass(frozen=True, slots=True)
class SettlementRule:
    """Counts toward the total of its kind."""

    name: str = ""
    at: tuple[int, int] | None = None
    kind: SettlementKind = "village"
    """A castle or a village."""
    nation: int | None = None


def write_settlement_rule(call: Call, form: SettlementRule) -> int:
    return call.form(
        "Piiii",
        [
            call.text(form.name, "name"),
            -1 if form.at is None else call.some(call.whole(form.at[0], "x"), "at"),
            -1 if form.at is None else call.some(call.whole(form.at[1], "y"), "at"),
            call.word(form.kind, "kind", SETTLEMENT_KIND_WORDS),
            -1 if form.nation is None else call.some(call.whole(form.nation, "nation"), "nation"),
        ],
    )


@dataclass(frozen=True, slots=True)
class SiteRule:
    kind: str = ""
    """Any word."""
    name: str = ""
    terrain: Sequence[Terrain] = ()
    """Empty for any that is passable."""
    at: tuple[int, int] | None = None
    count: int = 1
    """1 if it has a name or a place."""
    spacing: int | None = None
    """The least distance in tiles from its kind. A number is a hard rule."""


def write_site_rule(call: Call, form: SiteRule) -> int:
    return call.form(
        "PPPNiiii",
        [
            call.text(form.kind, "kind"),
            call.text(form.name, "name"),
            call.array("B", form.terrain, "terrain", lambda each: [call.word(each, "terrain", TERRAIN_WORDS)]),
            call.count(form.terrain),
            -1 if form.at is None else call.some(call.whole(form.at[0], "x"), "at"),
            -1 if form.at is None else call.some(call.whole(form.at[1], "y"), "at"),
            call.whole(form.count, "count"),
            -1 if form.spacing is None else call.some(call.whole(form.spacing, "spacing"), "spacing"),
        ],
    )


@dataclass(frozen=True, slots=True)
class TerrainTypeRule:
    """One of the game's own terrain types. Its base decides all that it leaves out."""

    name: str = ""
    base: Terrain = "grassland"
    cost: int | None = None
    """Off the road, from 1 to 250. Open grassland is 10."""
    passable: bool | None = None
    color: str | None = None
    percent: int = 0
    """Of the land, or of the water that is its base, to spread it over."""
    climate: ClimateKind = "any"
    """Where it is spread."""


def write_terrain_type_rule(call: Call, form: TerrainTypeRule) -> int:
    return call.form(
        "Piiiiii",
        [
            call.text(form.name, "name"),
            call.word(form.base, "base", TERRAIN_WORDS),
            -1 if form.cost is None else call.some(call.whole(form.cost, "cost"), "cost"),
            -1 if form.passable is None else call.some(call.flag(form.passable, "passable"), "passable"),
            -1 if form.color is None else call.some(call.color(form.color, "color"), "color"),
            call.whole(form.percent, "percent"),
            call.word(form.climate, "climate", CLIMATE_KIND_WORDS),
        ],
    )


@dataclass(frozen=True, slots=True)
class Edit:
    """It is refused if it sets a field that its action does not use."""

    action: EditAction = "rename"
    settlement: int | None = None
    nation: int | None = None
    region: int | None = None
    river: int | None = None
    feature: int | None = None
    site: int | None = None
    name: str = ""
    kind: str = ""
    terrain: str = ""
    """The name of one of the world's terrain types."""
    at: tuple[int, int] | None = None
    path: Sequence[tuple[int, int]] = ()
    """The brush goes straight from each tile to the next."""
    radius: int = 0
    """In tiles, from 0 to 256."""
    by: int = 0
    """In the units of the elevation layer."""
    from_: tuple[int, int] | None = None
    to: tuple[int, int] | None = None
    via: Sequence[tuple[int, int]] = ()
    color: str | None = None
    base: Terrain | None = None
    cost: int | None = None
    passable: bool | None = None
    properties: Mapping[str, str] | None = None


def write_edit(call: Call, form: Edit) -> int:
    return call.form(
        "iiiiiiiPPPiiPNiiiiiiPNiiiiPN",
        [
            call.word(form.action, "action", EDIT_ACTION_WORDS),
            -1 if form.settlement is None else call.some(call.whole(form.settlement, "settlement"), "settlement"),
            -1 if form.nation is None else call.some(call.whole(form.nation, "nation"), "nation"),
            -1 if form.region is None else call.some(call.whole(form.region, "region"), "region"),
            -1 if form.river is None else call.some(call.whole(form.river, "river"), "river"),
            -1 if form.feature is None else call.some(call.whole(form.feature, "feature"), "feature"),
            -1 if form.site is None else call.some(call.whole(form.site, "site"), "site"),
            call.text(form.name, "name"),
            call.text(form.kind, "kind"),
            call.text(form.terrain, "terrain"),
            -1 if form.at is None else call.some(call.whole(form.at[0], "x"), "at"),
            -1 if form.at is None else call.some(call.whole(form.at[1], "y"), "at"),
            call.array("ii", form.path, "path", lambda each: [call.whole(each[0], "x"), call.whole(each[1], "y")]),
            call.count(form.path),
            call.whole(form.radius, "radius"),
            call.whole(form.by, "by"),
            -1 if form.from_ is None else call.some(call.whole(form.from_[0], "x"), "from"),
            -1 if form.from_ is None else call.some(call.whole(form.from_[1], "y"), "from"),
            -1 if form.to is None else call.some(call.whole(form.to[0], "x"), "to"),
            -1 if form.to is None else call.some(call.whole(form.to[1], "y"), "to"),
            call.array("ii", form.via, "via", lambda each: [call.whole(each[0], "x"), call.whole(each[1], "y")]),
            call.count(form.via),
            -1 if form.color is None else call.some(call.color(form.color, "color"), "color"),
            -1 if form.base is None else call.some(call.word(form.base, "base", TERRAIN_WORDS), "base"),
            -1 if form.cost is None else call.some(call.whole(form.cost, "cost"), "cost"),
            -1 if form.passable is None else call.some(call.flag(form.passable, "passable"), "passable"),
            call.properties(form.properties, "properties"),
            call.count_entries(form.properties),
        ],
    )


def file_formats() -> list[FileFormat]:
    """The first whose ending matches a name is the one that is used."""
    with Call() as call:
        read = call.invoke("file_formats", "PP", call.out(0), call.out(1))
        call.own()
        return read.items(lambda item: item.follow(lambda item2: read_file_format(item2)))


def read_recipe(bytes: bytes, name: str = "recipe.toml") -> realmgen.Recipe:
    """A recipe from its JSON if `name` ends in .json, and otherwise from TOML. A heightmap is named, but
    not read."""
    with Call() as call:
        read = call.invoke(
            "read_recipe",
            "PNPP",
            call.octets(call.given(bytes, "bytes"), "bytes"),
            call.count(call.given(bytes, "bytes")),
            call.text(name, "name"),
            call.out(0),
        )
        return realmgen.Recipe._adopt(read.pointer())


def read_world(bytes: bytes, name: str = "world.realm") -> realmgen.World:
    """A world from its JSON if `name` ends in .json, and otherwise from a .realm file, which may hold a
    campaign too."""
    with Call() as call:
        read = call.invoke(
            "read_world",
            "PNPP",
            call.octets(call.given(bytes, "bytes"), "bytes"),
            call.count(call.given(bytes, "bytes")),
            call.text(name, "name"),
            call.out(0),
        )
        return realmgen.World._adopt(read.pointer())


def draw_site_symbol(kind: str, size: int) -> Picture:
    """The symbol that the atlas has for a kind of site, from 12 to 1024 pixels a side. Around it is
    transparent."""
    with Call() as call:
        read = call.invoke(
            "draw_site_symbol",
            "PiP",
            call.text(call.given(kind, "kind"), "kind"),
            call.whole(size, "size"),
            call.out(0),
        )
        call.own()
        return read.follow(lambda item: read_picture(item))


def _get_info() -> LibraryInfo:
    with Call() as call:
        read = call.invoke("get_info", "P", call.out(0))
        return read.follow(lambda item: read_library_info(item))


def _get_preset(index: int) -> Preset:
    with Call() as call:
        read = call.invoke("get_preset", "iP", call.whole(index, "index"), call.out(0))
        return read.follow(lambda item: read_preset(item))


def _get_setting(index: int) -> Setting:
    with Call() as call:
        read = call.invoke("get_setting", "iP", call.whole(index, "index"), call.out(0))
        return read.follow(lambda item: read_setting(item))


def _get_campaign_setting(index: int) -> Setting:
    with Call() as call:
        read = call.invoke("get_campaign_setting", "iP", call.whole(index, "index"), call.out(0))
        return read.follow(lambda item: read_setting(item))


def _get_field_terrain_type(index: int) -> FieldTerrainType:
    with Call() as call:
        read = call.invoke("get_field_terrain_type", "iP", call.whole(index, "index"), call.out(0))
        return read.follow(lambda item: read_field_terrain_type(item))


def _generate(recipe: realmgen.Recipe) -> realmgen.World:
    with Call() as call:
        read = call.invoke("generate", "PP", call.handle(recipe, "Recipe", "recipe"), call.out(0))
        return realmgen.World._adopt(read.pointer())


class TileArt(Handle):
    """The art of one map. It never changes, copies are cheap, and any number of threads may read one."""

    _kind = "TileArt"
    _free = "tile_art_free"
    _changes = False

    def tileset(self) -> Tileset:
        with Call() as call:
            read = call.invoke("tile_art_tileset", "PP", call.handle(self, "TileArt", "tile_art"), call.out(0))
            call.own()
            return read.follow(lambda item: read_tileset(item))

    def tiles(self, area: Area) -> TileGrid:
        """Refuses an area that is empty or reaches off the map."""
        with Call() as call:
            read = call.invoke(
                "tile_art_tiles",
                "PPP",
                call.handle(self, "TileArt", "tile_art"),
                call.pack(
                    "iiii",
                    [
                        call.whole(call.given(area, "area")[0][0], "x"),
                        call.whole(call.given(area, "area")[0][1], "y"),
                        call.whole(call.given(area, "area")[1], "width"),
                        call.whole(call.given(area, "area")[2], "height"),
                    ],
                ),
                call.out(0),
            )
            call.own()
            return read.follow(lambda item: read_tile_grid(item))

    def draw(self, area: Area, scale: float) -> Picture:
        """The same tiles as pixels, at from 0.05 to 128 pixels a tile."""
        with Call() as call:
            read = call.invoke(
                "tile_art_draw",
                "PPdP",
                call.handle(self, "TileArt", "tile_art"),
                call.pack(
                    "iiii",
                    [
                        call.whole(call.given(area, "area")[0][0], "x"),
                        call.whole(call.given(area, "area")[0][1], "y"),
                        call.whole(call.given(area, "area")[1], "width"),
                        call.whole(call.given(area, "area")[2], "height"),
                    ],
                ),
                call.real(scale, "scale"),
                call.out(0),
            )
            call.own()
            return read.follow(lambda item: read_picture(item))


class BattlefieldCalls(Handle):
    """Layers run row by row. A field's outermost cells are the same ground as its neighbour's, so stitch
    them with an overlap of one cell."""

    _kind = "Battlefield"
    _free = "battlefield_free"
    _changes = False

    @cached_property
    def _info(self) -> BattlefieldInfo:
        return self._get_info()

    @cached_property
    def hash(self) -> str:
        return self._info.hash

    @cached_property
    def width(self) -> int:
        return self._info.width

    @cached_property
    def height(self) -> int:
        return self._info.height

    @cached_property
    def attackers(self) -> list[Point]:
        """Walkable cells, joined by a walkable way between edge neighbours. In an ambush the victim is the
        defender."""
        return self._info.attackers

    @cached_property
    def defenders(self) -> list[Point]:
        return self._info.defenders

    @cached_property
    def tile(self) -> Point:
        return self._info.tile

    @cached_property
    def biome(self) -> Terrain:
        """The tile's terrain, or the base of the game's own type."""
        return self._info.biome

    @cached_property
    def from_(self) -> Side:
        return self._info.from_

    @cached_property
    def engagement(self) -> Engagement:
        return self._info.engagement

    @cached_property
    def structures(self) -> Sequence[Structure]:
        return tuple(map(self._get_structure, range(self._info.structures)))

    @cached_property
    def livery(self) -> str | None:
        """Of whoever holds the tile, for flags and roofs. The hash leaves it out."""
        return self._info.livery

    @cached_property
    def ground_color(self) -> str | None:
        """Of the tile's terrain, if it is the game's own type and has one. The hash leaves it out."""
        return self._info.ground_color

    def layer(self, name: Literal["elevation", "terrain", "road", "river"]) -> memoryview:
        """Read-only, with two dimensions, [y, x]. numpy.asarray takes it without a copy."""
        return self._view(self._info, name, {"elevation": "H", "terrain": "B", "road": "B", "river": "B"})

    def _get_info(self) -> BattlefieldInfo:
        with Call() as call:
            read = call.invoke(
                "battlefield_get_info", "PP", call.handle(self, "Battlefield", "battlefield"), call.out(0)
            )
            return read.follow(lambda item: read_battlefield_info(item))

    def _get_structure(self, id: int) -> Structure:
        with Call() as call:
            read = call.invoke(
                "battlefield_get_structure",
                "PiP",
                call.handle(self, "Battlefield", "battlefield"),
                call.whole(id, "id"),
                call.out(0),
            )
            return read.follow(lambda item: read_structure(item))

    def tile_art(self) -> TileArt:
        """The pixel art of the field, for a game that draws tiles itself."""
        with Call() as call:
            read = call.invoke(
                "battlefield_tile_art", "PP", call.handle(self, "Battlefield", "battlefield"), call.out(0)
            )
            return TileArt._adopt(read.pointer())

    def export(
        self,
        name: str,
        *,
        look: Look = "atlas",
        scale: float | None = None,
        crop: Area | None = None,
        show: Overlays = Overlays(),
        height_size: Dimensions | None = None,
        before_campaign: bool = False,
        tileset: str = "",
        inputs: Mapping[str, bytes] = NO_FILES,
        hex: int | None = None,
        hex_top: HexTop | None = None,
        style: str = "",
        fonts: Sequence[str] = (),
        explored_by: int | None = None,
        threads: int = 1,
    ) -> dict[str, bytes]:
        """The files that `realmgen battle -o name` writes."""
        options = ExportOptions(
            look=look,
            scale=scale,
            crop=crop,
            show=show,
            height_size=height_size,
            before_campaign=before_campaign,
            tileset=tileset,
            inputs=inputs,
            hex=hex,
            hex_top=hex_top,
            style=style,
            fonts=fonts,
            explored_by=explored_by,
            threads=threads,
        )
        with Call() as call:
            read = call.invoke(
                "battlefield_export",
                "PPPPP",
                call.handle(self, "Battlefield", "battlefield"),
                call.text(call.given(name, "name"), "name"),
                call.nothing() if options is None else write_export_options(call, options),
                call.out(0),
                call.out(1),
            )
            call.own()
            return dict(read.items(lambda item: NamedFile(item.text(), item.octets())))

    def hexes(self, *, tiles: int = 4, top: HexTop = "pointy") -> HexMap:
        """Walls stay closed, and a way joins the two sides."""
        options = HexOptions(tiles=tiles, top=top)
        with Call() as call:
            read = call.invoke(
                "battlefield_hexes",
                "PPP",
                call.handle(self, "Battlefield", "battlefield"),
                call.nothing() if options is None else write_hex_options(call, options),
                call.out(0),
            )
            return HexMap._adopt(read.pointer())


class CampaignCalls(Handle):
    """A value: a copy goes its own way, and shares the world. Use each from one thread at a time."""

    _kind = "Campaign"
    _free = "campaign_free"
    _changes = True

    @staticmethod
    def _start(world: realmgen.World, settings: Mapping[str, int | str] | None = None) -> realmgen.Campaign:
        """`settings` overrides campaign_settings(), by key. The world's nations and lieges must pass
        check_world()."""
        with Call() as call:
            read = call.invoke(
                "campaign_start",
                "PPPiP",
                call.handle(world, "World", "world"),
                call.keys(settings),
                call.values(settings),
                call.count_settings(settings),
                call.out(0),
            )
            return realmgen.Campaign._adopt(read.pointer())

    def step(self, hours: int = 1) -> list[Event]:
        """Runs the clock. It stops early, and stays stopped, while a battle is pending."""
        with Call() as call:
            read = call.invoke(
                "campaign_step",
                "PiP",
                call.handle(self, "Campaign", "campaign"),
                call.whole(hours, "hours"),
                call.out(0),
            )
            return call.take_events(read.pointer(), lambda item: read_event(item))

    def step_minutes(self, minutes: int = 1) -> list[Event]:
        """The same by the minute, which gives the same history. After this, a step of hours counts from the
        start of the hour."""
        with Call() as call:
            read = call.invoke(
                "campaign_step_minutes",
                "PiP",
                call.handle(self, "Campaign", "campaign"),
                call.whole(minutes, "minutes"),
                call.out(0),
            )
            return call.take_events(read.pointer(), lambda item: read_event(item))

    def order(
        self,
        kind: OrderKind,
        *,
        name: str = "",
        nation: int | None = None,
        army: int | None = None,
        settlement: int | None = None,
        target_nation: int | None = None,
        target_army: int | None = None,
        at: tuple[int, int] | None = None,
        troops: Troops = Troops(),
        gold: int = 0,
        attackers_won: bool | None = None,
        attacker_losses: Troops = Troops(),
        defender_losses: Troops = Troops(),
        roster: Mapping[str, int] | None = None,
        contract: int | None = None,
        side: Side | None = None,
        good: int | None = None,
        loads: int = 0,
        days: int = 0,
        text: str = "",
        attacker_losses_by_type: Mapping[str, int] | None = None,
        defender_losses_by_type: Mapping[str, int] | None = None,
        prisoners: int | None = None,
        loot: int | None = None,
        fates: Sequence[CommanderFate] = (),
        withdrawal: bool = False,
    ) -> list[Event]:
        """Takes effect at once. A refusal says why and changes nothing. A new army's id is in the first event."""
        order = Order(
            name=name,
            kind=kind,
            nation=nation,
            army=army,
            settlement=settlement,
            target_nation=target_nation,
            target_army=target_army,
            at=at,
            troops=troops,
            gold=gold,
            attackers_won=attackers_won,
            attacker_losses=attacker_losses,
            defender_losses=defender_losses,
            roster=roster,
            contract=contract,
            side=side,
            good=good,
            loads=loads,
            days=days,
            text=text,
            attacker_losses_by_type=attacker_losses_by_type,
            defender_losses_by_type=defender_losses_by_type,
            prisoners=prisoners,
            loot=loot,
            fates=fates,
            withdrawal=withdrawal,
        )
        with Call() as call:
            read = call.invoke(
                "campaign_order",
                "PPP",
                call.handle(self, "Campaign", "campaign"),
                call.nothing() if call.given(order, "order") is None else write_order(call, call.given(order, "order")),
                call.out(0),
            )
            return call.take_events(read.pointer(), lambda item: read_event(item))

    def world(self) -> realmgen.World:
        """The land and its places as they stand, with the owners that they began with. An edit replaces it,
        and so does a step in which nations build or raze. So look settlements up here, and keep no span
        across a step."""
        with Call() as call:
            read = call.invoke("campaign_world", "PP", call.handle(self, "Campaign", "campaign"), call.out(0))
            return realmgen.World._adopt(read.pointer())

    @property
    def world_revision(self) -> int:
        """It rises whenever world() is replaced."""
        with Call() as call:
            read = call.invoke("campaign_world_revision", "PP", call.handle(self, "Campaign", "campaign"), call.out(0))
            return read.whole()

    @property
    def minute(self) -> int:
        """Of the hour, from 0 to 59."""
        with Call() as call:
            read = call.invoke("campaign_minute", "PP", call.handle(self, "Campaign", "campaign"), call.out(0))
            return read.whole()

    def season(self, day: int) -> str:
        """Such as 'Spring, year 1'. Day 0 is the first of spring, and winter lasts as the settings say."""
        with Call() as call:
            read = call.invoke(
                "campaign_season", "PiP", call.handle(self, "Campaign", "campaign"), call.whole(day, "day"), call.out(0)
            )
            call.own()
            return read.text()

    @property
    def hash(self) -> str:
        """Covers the world and the whole state, but not the history, which has no bearing on what happens
        next."""
        with Call() as call:
            read = call.invoke("campaign_hash", "PP", call.handle(self, "Campaign", "campaign"), call.out(0))
            return read.hash()

    def houses(self) -> list[House]:
        """By HouseId. Those that have died out stay in the list."""
        with Call() as call:
            read = call.invoke(
                "campaign_houses", "PPP", call.handle(self, "Campaign", "campaign"), call.out(0), call.out(1)
            )
            call.own()
            return read.items(lambda item: item.follow(lambda item2: read_house(item2)))

    def goods(self) -> list[Good]:
        """By GoodId. Empty if trade is switched off."""
        with Call() as call:
            read = call.invoke(
                "campaign_goods", "PPP", call.handle(self, "Campaign", "campaign"), call.out(0), call.out(1)
            )
            call.own()
            return read.items(lambda item: item.follow(lambda item2: read_good(item2)))

    def troop_types(self) -> list[TroopType]:
        """Plain foot, archers and horse come first."""
        with Call() as call:
            read = call.invoke(
                "campaign_troop_types", "PPP", call.handle(self, "Campaign", "campaign"), call.out(0), call.out(1)
            )
            call.own()
            return read.items(lambda item: item.follow(lambda item2: read_troop_type(item2)))

    def trade_routes(self) -> list[TradeRoute]:
        """The busiest first."""
        with Call() as call:
            read = call.invoke(
                "campaign_trade_routes", "PPP", call.handle(self, "Campaign", "campaign"), call.out(0), call.out(1)
            )
            call.own()
            return read.items(lambda item: item.follow(lambda item2: read_trade_route(item2)))

    def owner(self, at: tuple[int, int]) -> int | None:
        """The nation that holds the tile now, if any."""
        with Call() as call:
            read = call.invoke(
                "campaign_owner",
                "PiiP",
                call.handle(self, "Campaign", "campaign"),
                call.whole(at[0], "x"),
                call.whole(at[1], "y"),
                call.out(0),
            )
            return read.maybe(lambda item: item.whole())

    def army_path(self, army: int) -> list[Point]:
        """The tiles that the army means to march over, the next one first. Empty if it stands still or is no
        more."""
        with Call() as call:
            read = call.invoke(
                "campaign_army_path",
                "PiPP",
                call.handle(self, "Campaign", "campaign"),
                call.whole(army, "army"),
                call.out(0),
                call.out(1),
            )
            call.own()
            return read.items(lambda item: Point(item.whole(), item.whole()))

    def cost_to_raise(self, nation: int, troops: Troops) -> int | None:
        """In gold, for OrderKind::raise_army. Nothing if there is no such nation, or no army can have those
        troops."""
        with Call() as call:
            read = call.invoke(
                "campaign_cost_to_raise",
                "PiPP",
                call.handle(self, "Campaign", "campaign"),
                call.whole(nation, "nation"),
                call.pack(
                    "iii",
                    [
                        call.whole(call.given(troops, "troops")[0], "foot"),
                        call.whole(call.given(troops, "troops")[1], "archers"),
                        call.whole(call.given(troops, "troops")[2], "horse"),
                    ],
                ),
                call.out(0),
            )
            return read.maybe_long()

    def party(self, army: int) -> Party | None:
        """Nothing unless the army is a party."""
        with Call() as call:
            read = call.invoke(
                "campaign_party",
                "PiP",
                call.handle(self, "Campaign", "campaign"),
                call.whole(army, "army"),
                call.out(0),
            )
            call.own()
            return read.follow_or_none(lambda item: read_party(item))

    def services(self, party: int, settlement: int) -> Services:
        """It can be asked from anywhere."""
        with Call() as call:
            read = call.invoke(
                "campaign_services",
                "PiiP",
                call.handle(self, "Campaign", "campaign"),
                call.whole(party, "party"),
                call.whole(settlement, "settlement"),
                call.out(0),
            )
            call.own()
            return read.follow(lambda item: read_services(item))

    def contracts(self) -> list[Contract]:
        """On offer or taken, in order of id."""
        with Call() as call:
            read = call.invoke(
                "campaign_contracts", "PPP", call.handle(self, "Campaign", "campaign"), call.out(0), call.out(1)
            )
            call.own()
            return read.items(lambda item: item.follow(lambda item2: read_contract(item2)))

    def contracts_near(self, at: tuple[int, int], days: int = 7) -> list[Contract]:
        """Those on offer within so many days' march on foot, the nearest first."""
        with Call() as call:
            read = call.invoke(
                "campaign_contracts_near",
                "PiiiPP",
                call.handle(self, "Campaign", "campaign"),
                call.whole(at[0], "x"),
                call.whole(at[1], "y"),
                call.whole(days, "days"),
                call.out(0),
                call.out(1),
            )
            call.own()
            return read.items(lambda item: item.follow(lambda item2: read_contract(item2)))

    def encounter(self, army: int, other: int) -> Encounter:
        with Call() as call:
            read = call.invoke(
                "campaign_encounter",
                "PiiP",
                call.handle(self, "Campaign", "campaign"),
                call.whole(army, "army"),
                call.whole(other, "other"),
                call.out(0),
            )
            call.own()
            return read.follow(lambda item: read_encounter(item))

    def forecast_assault(self, army: int, seat: int) -> Battle:
        """The battle, with its odds, if the army stormed that seat now."""
        with Call() as call:
            read = call.invoke(
                "campaign_forecast_assault",
                "PiiP",
                call.handle(self, "Campaign", "campaign"),
                call.whole(army, "army"),
                call.whole(seat, "seat"),
                call.out(0),
            )
            call.own()
            return read.follow(lambda item: read_battle(item))

    def party_sight(self, party: int, area: Area | None = None) -> Sight:
        """For fog of war, over any part of the map or all of it."""
        with Call() as call:
            read = call.invoke(
                "campaign_party_sight",
                "PiPP",
                call.handle(self, "Campaign", "campaign"),
                call.whole(party, "party"),
                call.nothing()
                if area is None
                else call.pack(
                    "iiii",
                    [
                        call.whole(area[0][0], "x"),
                        call.whole(area[0][1], "y"),
                        call.whole(area[1], "width"),
                        call.whole(area[2], "height"),
                    ],
                ),
                call.out(0),
            )
            call.own()
            return read.follow(lambda item: read_sight(item))

    def nation_sight(self, nation: int, area: Area | None = None) -> Sight:
        """It has explored its own land, what it sees, and where its armies have been while the host controlled
        it."""
        with Call() as call:
            read = call.invoke(
                "campaign_nation_sight",
                "PiPP",
                call.handle(self, "Campaign", "campaign"),
                call.whole(nation, "nation"),
                call.nothing()
                if area is None
                else call.pack(
                    "iiii",
                    [
                        call.whole(area[0][0], "x"),
                        call.whole(area[0][1], "y"),
                        call.whole(area[1], "width"),
                        call.whole(area[2], "height"),
                    ],
                ),
                call.out(0),
            )
            call.own()
            return read.follow(lambda item: read_sight(item))

    def history(self) -> History:
        """A copy, so keep it rather than ask every frame."""
        with Call() as call:
            read = call.invoke("campaign_history", "PP", call.handle(self, "Campaign", "campaign"), call.out(0))
            call.own()
            return read.follow(lambda item: read_history(item))

    def owners_on(self, day: int) -> list[int]:
        """By SettlementId: who held it at the end of that day, or as the history began if that was later.
        Places that were founded since are left out."""
        with Call() as call:
            read = call.invoke(
                "campaign_owners_on",
                "PiPP",
                call.handle(self, "Campaign", "campaign"),
                call.whole(day, "day"),
                call.out(0),
                call.out(1),
            )
            call.own()
            return read.items(lambda item: item.whole())

    def world_on(self, day: int) -> realmgen.World:
        """What world() was at the end of that day. A negative day gives the world that the campaign began on."""
        with Call() as call:
            read = call.invoke(
                "campaign_world_on",
                "PiP",
                call.handle(self, "Campaign", "campaign"),
                call.whole(day, "day"),
                call.out(0),
            )
            return realmgen.World._adopt(read.pointer())

    def tile_art(self) -> TileArt:
        """The pixel art of the map, with the owners as they are now."""
        with Call() as call:
            read = call.invoke("campaign_tile_art", "PP", call.handle(self, "Campaign", "campaign"), call.out(0))
            return TileArt._adopt(read.pointer())

    def draw_arms(self, house: int, height: int) -> Picture:
        """A house's arms on a shield, from 8 to 1024 pixels high. The corners are transparent."""
        with Call() as call:
            read = call.invoke(
                "campaign_draw_arms",
                "PiiP",
                call.handle(self, "Campaign", "campaign"),
                call.whole(house, "house"),
                call.whole(height, "height"),
                call.out(0),
            )
            call.own()
            return read.follow(lambda item: read_picture(item))

    def labels(self, day: int | None = None) -> list[MapLabel]:
        """Every name of the map, with the nations and capitals as they are now. The highest priority comes
        first. With `day`, the places are those of that day, and the nations are named on the land that they
        held then."""
        with Call() as call:
            read = call.invoke(
                "campaign_labels",
                "PiPP",
                call.handle(self, "Campaign", "campaign"),
                -1 if day is None else call.some(call.whole(day, "day"), "day"),
                call.out(0),
                call.out(1),
            )
            call.own()
            return read.items(lambda item: item.follow(lambda item2: read_map_label(item2)))

    def export(
        self,
        name: str,
        *,
        look: Look = "atlas",
        scale: float | None = None,
        crop: Area | None = None,
        show: Overlays = Overlays(),
        height_size: Dimensions | None = None,
        before_campaign: bool = False,
        tileset: str = "",
        inputs: Mapping[str, bytes] = NO_FILES,
        hex: int | None = None,
        hex_top: HexTop | None = None,
        style: str = "",
        fonts: Sequence[str] = (),
        explored_by: int | None = None,
        threads: int = 1,
    ) -> dict[str, bytes]:
        """The files that `-o name` writes on the command line, of the campaign as it stands."""
        options = ExportOptions(
            look=look,
            scale=scale,
            crop=crop,
            show=show,
            height_size=height_size,
            before_campaign=before_campaign,
            tileset=tileset,
            inputs=inputs,
            hex=hex,
            hex_top=hex_top,
            style=style,
            fonts=fonts,
            explored_by=explored_by,
            threads=threads,
        )
        with Call() as call:
            read = call.invoke(
                "campaign_export",
                "PPPPP",
                call.handle(self, "Campaign", "campaign"),
                call.text(call.given(name, "name"), "name"),
                call.nothing() if options is None else write_export_options(call, options),
                call.out(0),
                call.out(1),
            )
            call.own()
            return dict(read.items(lambda item: NamedFile(item.text(), item.octets())))

    def hexes(self, *, tiles: int = 4, top: HexTop = "pointy") -> HexMap:
        """With the nations, capitals and owners as they are now."""
        options = HexOptions(tiles=tiles, top=top)
        with Call() as call:
            read = call.invoke(
                "campaign_hexes",
                "PPP",
                call.handle(self, "Campaign", "campaign"),
                call.nothing() if options is None else write_hex_options(call, options),
                call.out(0),
            )
            return HexMap._adopt(read.pointer())

    @staticmethod
    def load(bytes: bytes) -> realmgen.Campaign:
        """The same, for a campaign, which goes on where it left off. Refuses a save that holds only a world."""
        with Call() as call:
            read = call.invoke(
                "campaign_load",
                "PNP",
                call.octets(call.given(bytes, "bytes"), "bytes"),
                call.count(call.given(bytes, "bytes")),
                call.out(0),
            )
            return realmgen.Campaign._adopt(read.pointer())

    @staticmethod
    def resume(world: realmgen.World) -> realmgen.Campaign:
        """The campaign that `world` was saved with, where it left off."""
        with Call() as call:
            read = call.invoke("campaign_resume", "PP", call.handle(world, "World", "world"), call.out(0))
            return realmgen.Campaign._adopt(read.pointer())

    def copy(self) -> realmgen.Campaign:
        """The copy goes its own way, and shares the world."""
        with Call() as call:
            read = call.invoke("campaign_copy", "PP", call.handle(self, "Campaign", "campaign"), call.out(0))
            return realmgen.Campaign._adopt(read.pointer())

    def pending_battlefield(self, size: int | None = None) -> realmgen.Battlefield:
        """The field of the pending battle, with from 32 to 256 cells a side."""
        with Call() as call:
            read = call.invoke(
                "campaign_battlefield",
                "PiP",
                call.handle(self, "Campaign", "campaign"),
                -1 if size is None else call.some(call.whole(size, "size"), "size"),
                call.out(0),
            )
            return realmgen.Battlefield._adopt(read.pointer())

    def battlefield(
        self, tile: tuple[int, int], *, from_: Side | None = None, ambush: bool = False, size: int | None = None
    ) -> realmgen.Battlefield:
        """The field of any tile, in the livery of whoever holds it now."""
        options = BattlefieldOptions(from_=from_, ambush=ambush, size=size)
        with Call() as call:
            read = call.invoke(
                "campaign_battlefield_at",
                "PiiPP",
                call.handle(self, "Campaign", "campaign"),
                call.whole(tile[0], "x"),
                call.whole(tile[1], "y"),
                call.nothing() if options is None else write_battlefield_options(call, options),
                call.out(0),
            )
            return realmgen.Battlefield._adopt(read.pointer())

    def save(self, host_data: bytes | None = None) -> bytes:
        """It holds the world too. Without `host_data`, what the world was loaded with is kept."""
        with Call() as call:
            read = call.invoke(
                "campaign_save",
                "PPNP",
                call.handle(self, "Campaign", "campaign"),
                call.octets(host_data, "host_data"),
                call.count(host_data),
                call.out(0),
            )
            return call.take_bytes(read.pointer())

    def _get_info(self) -> CampaignInfo:
        with Call() as call:
            read = call.invoke("campaign_get_info", "PP", call.handle(self, "Campaign", "campaign"), call.out(0))
            return read.follow(lambda item: read_campaign_info(item))

    def realm(self, id: int) -> Realm:
        """Those born later follow the world's nations, and the fallen stay."""
        with Call() as call:
            read = call.invoke(
                "campaign_get_realm",
                "PiP",
                call.handle(self, "Campaign", "campaign"),
                call.whole(id, "id"),
                call.out(0),
            )
            return read.follow(lambda item: read_realm(item))

    def holding(self, id: int) -> Holding:
        with Call() as call:
            read = call.invoke(
                "campaign_get_holding",
                "PiP",
                call.handle(self, "Campaign", "campaign"),
                call.whole(id, "id"),
                call.out(0),
            )
            return read.follow(lambda item: read_holding(item))

    def commander(self, id: int) -> Commander:
        """The dead stay."""
        with Call() as call:
            read = call.invoke(
                "campaign_get_commander",
                "PiP",
                call.handle(self, "Campaign", "campaign"),
                call.whole(id, "id"),
                call.out(0),
            )
            return read.follow(lambda item: read_commander(item))

    def _get_army(self, index: int) -> Army:
        """By index, in order of id."""
        with Call() as call:
            read = call.invoke(
                "campaign_get_army",
                "PiP",
                call.handle(self, "Campaign", "campaign"),
                call.whole(index, "index"),
                call.out(0),
            )
            return read.follow(lambda item: read_army(item))

    def army(self, id: int) -> Army | None:
        """By id. Gives none, and no error, for an army that is no more."""
        with Call() as call:
            read = call.invoke(
                "campaign_find_army",
                "PiP",
                call.handle(self, "Campaign", "campaign"),
                call.whole(id, "id"),
                call.out(0),
            )
            return read.follow_or_none(lambda item: read_army(item))

    def relation(self, nation: int, other_nation: int) -> Relation:
        with Call() as call:
            read = call.invoke(
                "campaign_get_relation",
                "PiiP",
                call.handle(self, "Campaign", "campaign"),
                call.whole(nation, "nation"),
                call.whole(other_nation, "other_nation"),
                call.out(0),
            )
            return read.follow(lambda item: read_relation(item))

    def _get_sighting(self, nation: int, index: int) -> Sighting:
        """For fog of war: one of the armies that a nation has lately seen."""
        with Call() as call:
            read = call.invoke(
                "campaign_get_sighting",
                "PiiP",
                call.handle(self, "Campaign", "campaign"),
                call.whole(nation, "nation"),
                call.whole(index, "index"),
                call.out(0),
            )
            return read.follow(lambda item: read_sighting(item))

    def state_json(self) -> str:
        """As `realmgen simulate --json` prints it."""
        with Call() as call:
            read = call.invoke("campaign_state_json", "PP", call.handle(self, "Campaign", "campaign"), call.out(0))
            call.own()
            return read.text()

    def order_json(self, json: str) -> list[Event]:
        """One line of an orders file, without its day. It may give names for ids."""
        with Call() as call:
            read = call.invoke(
                "campaign_order_json",
                "PPP",
                call.handle(self, "Campaign", "campaign"),
                call.text(call.given(json, "json"), "json"),
                call.out(0),
            )
            return call.take_events(read.pointer(), lambda item: read_event(item))

    def _edit_json(self, json: str) -> EditReport:
        """One line of an edits file. It may give names for ids and tiles."""
        with Call() as call:
            read = call.invoke(
                "campaign_edit_json",
                "PPP",
                call.handle(self, "Campaign", "campaign"),
                call.text(call.given(json, "json"), "json"),
                call.out(0),
            )
            call.own()
            return read.follow(lambda item: read_edit_report(item))

    def draw(
        self,
        *,
        look: Look = "atlas",
        scale: float | None = None,
        crop: Area | None = None,
        show: Overlays = Overlays(),
        steps: int | None = None,
        town_art: bool = True,
        annotated: bool = False,
        hex: int | None = None,
        hex_top: HexTop | None = None,
        style: str = "",
        fonts: Sequence[str] = (),
        inputs: Mapping[str, bytes] = NO_FILES,
        explored_by: int | None = None,
        threads: int = 1,
    ) -> Picture:
        """Any part of the map as pixels, with the owners as they are now."""
        options = DrawOptions(
            look=look,
            scale=scale,
            crop=crop,
            show=show,
            steps=steps,
            town_art=town_art,
            annotated=annotated,
            hex=hex,
            hex_top=hex_top,
            style=style,
            fonts=fonts,
            inputs=inputs,
            explored_by=explored_by,
            threads=threads,
        )
        with Call() as call:
            read = call.invoke(
                "campaign_draw",
                "PPP",
                call.handle(self, "Campaign", "campaign"),
                call.nothing() if options is None else write_draw_options(call, options),
                call.out(0),
            )
            call.own()
            return read.follow(lambda item: read_picture(item))


class EditorCalls(Handle):
    """A world, with the edits that can be undone. Use each from one thread at a time."""

    _kind = "Editor"
    _free = "editor_free"
    _changes = True

    def __init__(self, world: realmgen.World) -> None:
        """Any other copy of `world` stays as it is."""
        with Call() as call:
            read = call.invoke("editor_new", "PP", call.handle(world, "World", "world"), call.out(0))
            self._hold(read.pointer())

    def undo(self) -> EditReport:
        """Takes back the last edit. Fails if there is none."""
        with Call() as call:
            read = call.invoke("editor_undo", "PP", call.handle(self, "Editor", "editor"), call.out(0))
            call.own()
            return read.follow(lambda item: read_edit_report(item))

    def redo(self) -> EditReport:
        """Brings back the edit that was last undone. Fails if there is none, or if another has been made
        since."""
        with Call() as call:
            read = call.invoke("editor_redo", "PP", call.handle(self, "Editor", "editor"), call.out(0))
            call.own()
            return read.follow(lambda item: read_edit_report(item))

    @property
    def undo_steps(self) -> int:
        with Call() as call:
            read = call.invoke("editor_undo_steps", "PP", call.handle(self, "Editor", "editor"), call.out(0))
            return read.whole()

    @property
    def redo_steps(self) -> int:
        with Call() as call:
            read = call.invoke("editor_redo_steps", "PP", call.handle(self, "Editor", "editor"), call.out(0))
            return read.whole()

    def world(self) -> realmgen.World:
        """As it stands. A copy never changes, so while one is kept, the next edit first copies every layer."""
        with Call() as call:
            read = call.invoke("editor_world", "PP", call.handle(self, "Editor", "editor"), call.out(0))
            return realmgen.World._adopt(read.pointer())

    def _apply_json(self, json: str) -> EditReport:
        """One line of an edits file. It may give names for ids and tiles."""
        with Call() as call:
            read = call.invoke(
                "editor_apply_json",
                "PPP",
                call.handle(self, "Editor", "editor"),
                call.text(call.given(json, "json"), "json"),
                call.out(0),
            )
            call.own()
            return read.follow(lambda item: read_edit_report(item))


class TimeLapse(Handle):
    """A film of a campaign. It keeps a bounded number of days, evenly spaced, however long the run is."""

    _kind = "TimeLapse"
    _free = "time_lapse_free"
    _changes = True

    def __init__(self, campaign: realmgen.Campaign) -> None:
        with Call() as call:
            read = call.invoke("time_lapse_new", "PP", call.handle(campaign, "Campaign", "campaign"), call.out(0))
            self._hold(read.pointer())

    def watch(self, campaign: realmgen.Campaign) -> None:
        """Call it once a day."""
        with Call() as call:
            call.invoke(
                "time_lapse_watch",
                "PP",
                call.handle(self, "TimeLapse", "time_lapse"),
                call.handle(campaign, "Campaign", "campaign"),
            )

    def film(
        self,
        campaign: realmgen.Campaign,
        *,
        look: Look = "atlas",
        scale: float | None = None,
        crop: Area | None = None,
        show: Overlays = Overlays(),
        height_size: Dimensions | None = None,
        before_campaign: bool = False,
        tileset: str = "",
        inputs: Mapping[str, bytes] = NO_FILES,
        hex: int | None = None,
        hex_top: HexTop | None = None,
        style: str = "",
        fonts: Sequence[str] = (),
        explored_by: int | None = None,
        threads: int = 1,
    ) -> bytes:
        """The bytes of a .gif, whose last frame shows `campaign`."""
        options = ExportOptions(
            look=look,
            scale=scale,
            crop=crop,
            show=show,
            height_size=height_size,
            before_campaign=before_campaign,
            tileset=tileset,
            inputs=inputs,
            hex=hex,
            hex_top=hex_top,
            style=style,
            fonts=fonts,
            explored_by=explored_by,
            threads=threads,
        )
        with Call() as call:
            read = call.invoke(
                "time_lapse_film",
                "PPPPP",
                call.handle(self, "TimeLapse", "time_lapse"),
                call.handle(campaign, "Campaign", "campaign"),
                call.nothing() if options is None else write_export_options(call, options),
                call.out(0),
                call.out(1),
            )
            call.own()
            return read.octets()


class GeneratorCalls(Handle):
    """Generation that the host drives, such as one stage a frame. To cancel, destroy it."""

    _kind = "Generator"
    _free = "generator_free"
    _changes = True

    def _step(self) -> None:
        """Runs the next stage, if there is one. After a stage has failed, every call returns that failure."""
        with Call() as call:
            call.invoke("generator_step", "P", call.handle(self, "Generator", "generator"))

    def finish(self) -> realmgen.World:
        """Runs the stages that are left."""
        with Call() as call:
            read = call.invoke("generator_finish", "PP", call.handle(self, "Generator", "generator"), call.out(0))
            return realmgen.World._adopt(read.pointer())

    @staticmethod
    def _new(recipe: realmgen.Recipe) -> realmgen.Generator:
        """To cancel, free it."""
        with Call() as call:
            read = call.invoke("generator_new", "PP", call.handle(recipe, "Recipe", "recipe"), call.out(0))
            return realmgen.Generator._adopt(read.pointer())

    def progress(self) -> Progress:
        """The record is kept up to date, so one call will do."""
        with Call() as call:
            read = call.invoke("generator_get_progress", "PP", call.handle(self, "Generator", "generator"), call.out(0))
            return read.follow(lambda item: read_progress(item))

    def record(self) -> None:
        """Has the world keep what each stage did, as its recording. Call it before the first step."""
        with Call() as call:
            call.invoke("generator_record", "P", call.handle(self, "Generator", "generator"))

    def use_threads(self, threads: int) -> None:
        """Shares the later stages among 1 to 256 threads. Without this, all runs on the calling thread. The
        world is the same."""
        with Call() as call:
            call.invoke(
                "generator_use_threads",
                "Pi",
                call.handle(self, "Generator", "generator"),
                call.whole(threads, "threads"),
            )


class HexMap(Handle):
    """An immutable value. Copies are cheap, and any number of threads may read one. Its points count
    hexes, unless they are called tiles."""

    _kind = "HexMap"
    _free = "hex_map_free"
    _changes = False

    @property
    def width(self) -> int:
        with Call() as call:
            read = call.invoke("hex_map_width", "PP", call.handle(self, "HexMap", "hex_map"), call.out(0))
            return read.whole()

    @property
    def height(self) -> int:
        with Call() as call:
            read = call.invoke("hex_map_height", "PP", call.handle(self, "HexMap", "hex_map"), call.out(0))
            return read.whole()

    @property
    def hash(self) -> str:
        """Covers the layers and the places."""
        with Call() as call:
            read = call.invoke("hex_map_hash", "PP", call.handle(self, "HexMap", "hex_map"), call.out(0))
            return read.hash()

    def layers(self) -> HexLayers:
        """A copy."""
        with Call() as call:
            read = call.invoke("hex_map_layers", "PP", call.handle(self, "HexMap", "hex_map"), call.out(0))
            call.own()
            return read.follow(lambda item: read_hex_layers(item))

    def terrain_types(self) -> list[TerrainType]:
        with Call() as call:
            read = call.invoke(
                "hex_map_terrain_types", "PPP", call.handle(self, "HexMap", "hex_map"), call.out(0), call.out(1)
            )
            call.own()
            return read.items(lambda item: item.follow(lambda item2: read_terrain_type(item2)))

    def settlement_hexes(self) -> list[Point]:
        """The hex of each, by the world's ids."""
        with Call() as call:
            read = call.invoke(
                "hex_map_settlement_hexes", "PPP", call.handle(self, "HexMap", "hex_map"), call.out(0), call.out(1)
            )
            call.own()
            return read.items(lambda item: Point(item.whole(), item.whole()))

    def site_hexes(self) -> list[Point]:
        with Call() as call:
            read = call.invoke(
                "hex_map_site_hexes", "PPP", call.handle(self, "HexMap", "hex_map"), call.out(0), call.out(1)
            )
            call.own()
            return read.items(lambda item: Point(item.whole(), item.whole()))

    def attackers(self) -> list[Point]:
        """Of a battlefield: where each side deploys."""
        with Call() as call:
            read = call.invoke(
                "hex_map_attackers", "PPP", call.handle(self, "HexMap", "hex_map"), call.out(0), call.out(1)
            )
            call.own()
            return read.items(lambda item: Point(item.whole(), item.whole()))

    def defenders(self) -> list[Point]:
        with Call() as call:
            read = call.invoke(
                "hex_map_defenders", "PPP", call.handle(self, "HexMap", "hex_map"), call.out(0), call.out(1)
            )
            call.own()
            return read.items(lambda item: Point(item.whole(), item.whole()))

    def hex(self, at: tuple[int, int]) -> Hex:
        with Call() as call:
            read = call.invoke(
                "hex_map_hex",
                "PiiP",
                call.handle(self, "HexMap", "hex_map"),
                call.whole(at[0], "x"),
                call.whole(at[1], "y"),
                call.out(0),
            )
            call.own()
            return read.follow(lambda item: read_hex(item))

    def neighbors(self, at: tuple[int, int]) -> list[Point]:
        """Those that are on the map, in the order of a mask's bits."""
        with Call() as call:
            read = call.invoke(
                "hex_map_neighbors",
                "PiiPP",
                call.handle(self, "HexMap", "hex_map"),
                call.whole(at[0], "x"),
                call.whole(at[1], "y"),
                call.out(0),
                call.out(1),
            )
            call.own()
            return read.items(lambda item: Point(item.whole(), item.whole()))

    def distance(self, from_: tuple[int, int], to: tuple[int, int]) -> int:
        """In steps, whatever lies between."""
        with Call() as call:
            read = call.invoke(
                "hex_map_distance",
                "PiiiiP",
                call.handle(self, "HexMap", "hex_map"),
                call.whole(from_[0], "x"),
                call.whole(from_[1], "y"),
                call.whole(to[0], "x"),
                call.whole(to[1], "y"),
                call.out(0),
            )
            return read.whole()

    def find_path(self, from_: tuple[int, int], to: tuple[int, int]) -> Path:
        """The cheapest way, whose `tiles` are hexes. Fails if an end is not walkable, or if no way joins them."""
        with Call() as call:
            read = call.invoke(
                "hex_map_find_path",
                "PiiiiP",
                call.handle(self, "HexMap", "hex_map"),
                call.whole(from_[0], "x"),
                call.whole(from_[1], "y"),
                call.whole(to[0], "x"),
                call.whole(to[1], "y"),
                call.out(0),
            )
            call.own()
            return read.follow(lambda item: read_path(item))

    def hex_of_tile(self, tile: tuple[int, int]) -> Point:
        """Where to show what stands on a tile: the hex of any place there, or else the hex over it. If only
        the tile is walkable, it is the nearest walkable neighbour of that."""
        with Call() as call:
            read = call.invoke(
                "hex_map_hex_of_tile",
                "PiiP",
                call.handle(self, "HexMap", "hex_map"),
                call.whole(tile[0], "x"),
                call.whole(tile[1], "y"),
                call.out(0),
            )
            call.own()
            return read.follow(lambda item: Point(item.whole(), item.whole()))


class Pathfinder(Handle):
    """Learns the map as it searches, so keep one for many searches. That changes no result. Use one for
    each thread."""

    _kind = "Pathfinder"
    _free = "pathfinder_free"
    _changes = True

    def __init__(self, world: realmgen.World) -> None:
        with Call() as call:
            read = call.invoke("pathfinder_new", "PP", call.handle(world, "World", "world"), call.out(0))
            self._hold(read.pointer())

    def find(self, from_: tuple[int, int], to: tuple[int, int]) -> Path:
        """Fails if an end is off the map or not walkable, or if no way joins them. The path lasts until
        another is found."""
        with Call() as call:
            read = call.invoke(
                "pathfinder_find",
                "PiiiiP",
                call.handle(self, "Pathfinder", "pathfinder"),
                call.whole(from_[0], "x"),
                call.whole(from_[1], "y"),
                call.whole(to[0], "x"),
                call.whole(to[1], "y"),
                call.out(0),
            )
            return read.follow(lambda item: read_path(item))


class Painter(Handle):
    """Draws maps. Crops of one scale fit together, so a map can be drawn in pieces. It keeps what the
    pieces of its last map share, so keep one for many pictures. Use one for each thread."""

    _kind = "Painter"
    _free = "painter_free"
    _changes = True

    def __init__(self) -> None:
        with Call() as call:
            read = call.invoke("painter_new", "P", call.out(0))
            self._hold(read.pointer())

    def draw_world(
        self,
        world: realmgen.World,
        *,
        look: Look = "atlas",
        scale: float | None = None,
        crop: Area | None = None,
        show: Overlays = Overlays(),
        steps: int | None = None,
        town_art: bool = True,
        annotated: bool = False,
        hex: int | None = None,
        hex_top: HexTop | None = None,
        style: str = "",
        fonts: Sequence[str] = (),
        inputs: Mapping[str, bytes] = NO_FILES,
        explored_by: int | None = None,
        threads: int = 1,
    ) -> Picture:
        options = DrawOptions(
            look=look,
            scale=scale,
            crop=crop,
            show=show,
            steps=steps,
            town_art=town_art,
            annotated=annotated,
            hex=hex,
            hex_top=hex_top,
            style=style,
            fonts=fonts,
            inputs=inputs,
            explored_by=explored_by,
            threads=threads,
        )
        with Call() as call:
            read = call.invoke(
                "painter_draw_world",
                "PPPP",
                call.handle(self, "Painter", "painter"),
                call.handle(world, "World", "world"),
                call.nothing() if options is None else write_draw_options(call, options),
                call.out(0),
            )
            call.own()
            return read.follow(lambda item: read_picture(item))

    def draw_campaign(
        self,
        campaign: realmgen.Campaign,
        *,
        look: Look = "atlas",
        scale: float | None = None,
        crop: Area | None = None,
        show: Overlays = Overlays(),
        steps: int | None = None,
        town_art: bool = True,
        annotated: bool = False,
        hex: int | None = None,
        hex_top: HexTop | None = None,
        style: str = "",
        fonts: Sequence[str] = (),
        inputs: Mapping[str, bytes] = NO_FILES,
        explored_by: int | None = None,
        threads: int = 1,
    ) -> Picture:
        """With the owners as they are now."""
        options = DrawOptions(
            look=look,
            scale=scale,
            crop=crop,
            show=show,
            steps=steps,
            town_art=town_art,
            annotated=annotated,
            hex=hex,
            hex_top=hex_top,
            style=style,
            fonts=fonts,
            inputs=inputs,
            explored_by=explored_by,
            threads=threads,
        )
        with Call() as call:
            read = call.invoke(
                "painter_draw_campaign",
                "PPPP",
                call.handle(self, "Painter", "painter"),
                call.handle(campaign, "Campaign", "campaign"),
                call.nothing() if options is None else write_draw_options(call, options),
                call.out(0),
            )
            call.own()
            return read.follow(lambda item: read_picture(item))


class RecipeCalls(Handle):
    """Fill in the fields directly and let generate() report mistakes, or use set() to hear of each at
    once."""

    _kind = "Recipe"
    _free = "recipe_free"
    _changes = True

    def _set(self, key: str, value: str) -> None:
        """Sets 'edition', 'preset', 'seed' or a setting, in its standard spelling. A refusal changes nothing."""
        with Call() as call:
            call.invoke(
                "recipe_set",
                "PPP",
                call.handle(self, "Recipe", "recipe"),
                call.text(call.given(key, "key"), "key"),
                call.text(call.given(value, "value"), "value"),
            )

    def _get(self, key: str) -> str:
        """The value in force. It lasts until the next call of this function on the recipe."""
        with Call() as call:
            read = call.invoke(
                "recipe_get",
                "PPP",
                call.handle(self, "Recipe", "recipe"),
                call.text(call.given(key, "key"), "key"),
                call.out(0),
            )
            return read.text()

    def why_unused(self, key: str) -> str:
        """Why that setting has no effect with the recipe's methods, such as 'biomes.method is noise'. Empty if
        it has one."""
        with Call() as call:
            read = call.invoke(
                "recipe_why_unused",
                "PPP",
                call.handle(self, "Recipe", "recipe"),
                call.text(call.given(key, "key"), "key"),
                call.out(0),
            )
            call.own()
            return read.text()

    def complete(self, heightmap: bytes = b"", name: str = "") -> realmgen.Recipe:
        """Makes a recipe ready as the command line does. `heightmap` is the bytes of a PNG, a JPEG or a raw
        file: that which the recipe names, or one called `name`. A side of the map that was not set is the
        image's. Then it finds what validating does, and names that differ only in their letter case or
        Unicode form."""
        with Call() as call:
            read = call.invoke(
                "recipe_complete",
                "PPNPP",
                call.handle(self, "Recipe", "recipe"),
                call.octets(heightmap, "heightmap"),
                call.count(heightmap),
                call.text(name, "name"),
                call.out(0),
            )
            return realmgen.Recipe._adopt(read.pointer())

    def validate(self) -> None:
        """Finds every mistake that can be found without generating."""
        with Call() as call:
            call.invoke("recipe_validate", "P", call.handle(self, "Recipe", "recipe"))

    def json(self) -> str:
        """As a world's JSON has it."""
        with Call() as call:
            read = call.invoke("recipe_json", "PP", call.handle(self, "Recipe", "recipe"), call.out(0))
            call.own()
            return read.text()

    @staticmethod
    def from_json(json: str) -> realmgen.Recipe:
        """From that JSON, any part of which may be left out. Its text is taken byte for byte."""
        with Call() as call:
            read = call.invoke("recipe_from_json", "PP", call.text(call.given(json, "json"), "json"), call.out(0))
            return realmgen.Recipe._adopt(read.pointer())

    @staticmethod
    def _new() -> realmgen.Recipe:
        """The newest edition, preset 'continent', seed '0'. A game that stores a seed must store the edition
        with it."""
        with Call() as call:
            read = call.invoke("recipe_new", "P", call.out(0))
            return realmgen.Recipe._adopt(read.pointer())

    def copy(self) -> realmgen.Recipe:
        with Call() as call:
            read = call.invoke("recipe_copy", "PP", call.handle(self, "Recipe", "recipe"), call.out(0))
            return realmgen.Recipe._adopt(read.pointer())

    def add_nation(
        self,
        *,
        name: str = "",
        capital: str = "",
        culture: str = "",
        at: tuple[int, int] | None = None,
        color: str | None = None,
        nomadic: bool | None = None,
    ) -> None:
        """The first describes nation 0, and so on."""
        rule = NationRule(name=name, capital=capital, culture=culture, at=at, color=color, nomadic=nomadic)
        with Call() as call:
            call.invoke(
                "recipe_add_nation",
                "PP",
                call.handle(self, "Recipe", "recipe"),
                call.nothing()
                if call.given(rule, "rule") is None
                else write_nation_rule(call, call.given(rule, "rule")),
            )

    def add_settlement(
        self, kind: SettlementKind, *, name: str = "", at: tuple[int, int] | None = None, nation: int | None = None
    ) -> None:
        rule = SettlementRule(name=name, at=at, kind=kind, nation=nation)
        with Call() as call:
            call.invoke(
                "recipe_add_settlement",
                "PP",
                call.handle(self, "Recipe", "recipe"),
                call.nothing()
                if call.given(rule, "rule") is None
                else write_settlement_rule(call, call.given(rule, "rule")),
            )

    def add_site(
        self,
        kind: str,
        *,
        name: str = "",
        terrain: Sequence[Terrain] = (),
        at: tuple[int, int] | None = None,
        count: int = 1,
        spacing: int | None = None,
    ) -> None:
        rule = SiteRule(kind=kind, name=name, terrain=terrain, at=at, count=count, spacing=spacing)
        with Call() as call:
            call.invoke(
                "recipe_add_site",
                "PP",
                call.handle(self, "Recipe", "recipe"),
                call.nothing() if call.given(rule, "rule") is None else write_site_rule(call, call.given(rule, "rule")),
            )

    def add_terrain_type(
        self,
        name: str,
        base: Terrain,
        *,
        cost: int | None = None,
        passable: bool | None = None,
        color: str | None = None,
        percent: int = 0,
        climate: ClimateKind = "any",
    ) -> None:
        """One of the game's own terrain types. The first gets the index 10."""
        rule = TerrainTypeRule(
            name=name, base=base, cost=cost, passable=passable, color=color, percent=percent, climate=climate
        )
        with Call() as call:
            call.invoke(
                "recipe_add_terrain_type",
                "PP",
                call.handle(self, "Recipe", "recipe"),
                call.nothing()
                if call.given(rule, "rule") is None
                else write_terrain_type_rule(call, call.given(rule, "rule")),
            )

    def add_edit(
        self,
        action: EditAction,
        *,
        settlement: int | None = None,
        nation: int | None = None,
        region: int | None = None,
        river: int | None = None,
        feature: int | None = None,
        site: int | None = None,
        name: str = "",
        kind: str = "",
        terrain: str = "",
        at: tuple[int, int] | None = None,
        path: Sequence[tuple[int, int]] = (),
        radius: int = 0,
        by: int = 0,
        from_: tuple[int, int] | None = None,
        to: tuple[int, int] | None = None,
        via: Sequence[tuple[int, int]] = (),
        color: str | None = None,
        base: Terrain | None = None,
        cost: int | None = None,
        passable: bool | None = None,
        properties: Mapping[str, str] | None = None,
    ) -> None:
        """It is made once the world is generated, after those that are there. The recipe forgets the hash that
        those gave."""
        edit = Edit(
            action=action,
            settlement=settlement,
            nation=nation,
            region=region,
            river=river,
            feature=feature,
            site=site,
            name=name,
            kind=kind,
            terrain=terrain,
            at=at,
            path=path,
            radius=radius,
            by=by,
            from_=from_,
            to=to,
            via=via,
            color=color,
            base=base,
            cost=cost,
            passable=passable,
            properties=properties,
        )
        with Call() as call:
            call.invoke(
                "recipe_add_edit",
                "PP",
                call.handle(self, "Recipe", "recipe"),
                call.nothing() if call.given(edit, "edit") is None else write_edit(call, call.given(edit, "edit")),
            )

    def clear_edits(self) -> None:
        """The recipe then gives the world as it was before any edit."""
        with Call() as call:
            call.invoke("recipe_clear_edits", "P", call.handle(self, "Recipe", "recipe"))

    def edited_hash(self) -> str:
        """The hash that its edits gave, as sixteen hex digits, or an empty text."""
        with Call() as call:
            read = call.invoke("recipe_edited_hash", "PP", call.handle(self, "Recipe", "recipe"), call.out(0))
            call.own()
            return read.text()

    def add_word(self, nation: int | None, list: WordList, word: str) -> None:
        """A word for settlements' names: those of a nation that has a rule already or, with none, those of
        all."""
        with Call() as call:
            call.invoke(
                "recipe_add_word",
                "PiiP",
                call.handle(self, "Recipe", "recipe"),
                -1 if nation is None else call.some(call.whole(nation, "nation"), "nation"),
                call.word(list, "list", WORD_LIST_WORDS),
                call.text(call.given(word, "word"), "word"),
            )

    def set_heightmap(self, width: int, height: int, samples: Sequence[int]) -> None:
        """Your own land: width * height elevations, row by row. They are resampled to the map's size, which
        stays as it is."""
        with Call() as call:
            call.invoke(
                "recipe_set_heightmap",
                "PiiPN",
                call.handle(self, "Recipe", "recipe"),
                call.whole(width, "width"),
                call.whole(height, "height"),
                call.shorts(call.given(samples, "samples"), "samples"),
                call.count(call.given(samples, "samples")),
            )

    def heightmap_file(self) -> str:
        """The file that a recipe names as its heightmap, or an empty text."""
        with Call() as call:
            read = call.invoke("recipe_heightmap_file", "PP", call.handle(self, "Recipe", "recipe"), call.out(0))
            call.own()
            return read.text()


class WorldCalls(Handle):
    """An immutable value. Copies are cheap and share their data, and any number of threads may read one.
    The spans stay valid for as long as any copy lives."""

    _kind = "World"
    _free = "world_free"
    _changes = False

    @cached_property
    def _info(self) -> WorldInfo:
        return self._get_info()

    @cached_property
    def width(self) -> int:
        return self._info.width

    @cached_property
    def height(self) -> int:
        return self._info.height

    @cached_property
    def terrain_types(self) -> Sequence[TerrainType]:
        return tuple(map(self._get_terrain_type, range(self._info.terrain_types)))

    @cached_property
    def nations(self) -> Sequence[Nation]:
        return tuple(map(self._get_nation, range(self._info.nations)))

    @cached_property
    def settlements(self) -> Sequence[Settlement]:
        """Capitals first, then castles, then villages, and then those that edits have founded."""
        return tuple(map(self._get_settlement, range(self._info.settlements)))

    @cached_property
    def sites(self) -> Sequence[Site]:
        return tuple(map(self._get_site, range(self._info.sites)))

    @cached_property
    def regions(self) -> Sequence[Region]:
        return tuple(map(self._get_region, range(self._info.regions)))

    @cached_property
    def routes(self) -> Sequence[Route]:
        return tuple(map(self._get_route, range(self._info.routes)))

    @cached_property
    def rivers(self) -> Sequence[River]:
        return tuple(map(self._get_river, range(self._info.rivers)))

    @cached_property
    def features(self) -> Sequence[Feature]:
        return tuple(map(self._get_feature, range(self._info.features)))

    @cached_property
    def carved(self) -> Sequence[CarvedTile]:
        return tuple(map(self._get_carved_tile, range(self._info.carved)))

    @cached_property
    def concessions(self) -> Sequence[Concession]:
        return tuple(map(self._get_concession, range(self._info.concessions)))

    @cached_property
    def trail_cost(self) -> int:
        """Added to a terrain's road cost, on a trail."""
        return self._info.trail_cost

    @cached_property
    def ford_cost(self) -> int:
        """Added to a terrain's cost, on a river with no road."""
        return self._info.ford_cost

    @cached_property
    def capital_spacing(self) -> int:
        """The least distance that is really kept from a capital to another."""
        return self._info.capital_spacing

    @cached_property
    def castle_spacing(self) -> int:
        """From a castle to a castle or capital."""
        return self._info.castle_spacing

    @cached_property
    def village_spacing(self) -> int:
        """From a village to any settlement."""
        return self._info.village_spacing

    @cached_property
    def holds_campaign(self) -> bool:
        """It was loaded from a campaign's save."""
        return self._info.holds_campaign

    @cached_property
    def host_data(self) -> bytes:
        """The game's own data that it was loaded with."""
        return self._info.host_data

    @cached_property
    def recording(self) -> Sequence[RecordedStep]:
        """What each stage did, if the world was generated with a recording. A save does not keep it."""
        return tuple(map(self._get_recorded_step, range(self._info.recording)))

    def layer(
        self, name: Literal["elevation", "terrain", "road", "road_kind", "river", "river_width", "moisture", "region"]
    ) -> memoryview:
        """Read-only, with two dimensions, [y, x]. numpy.asarray takes it without a copy."""
        return self._view(
            self._info,
            name,
            {
                "elevation": "H",
                "terrain": "B",
                "road": "B",
                "road_kind": "B",
                "river": "B",
                "river_width": "B",
                "moisture": "B",
                "region": "H",
            },
        )

    def recipe(self) -> realmgen.Recipe:
        with Call() as call:
            read = call.invoke("world_recipe", "PP", call.handle(self, "World", "world"), call.out(0))
            return realmgen.Recipe._adopt(read.pointer())

    @property
    def hash(self) -> str:
        """Covers the layers and tables, but not the recipe. It reads every tile, so keep the result."""
        with Call() as call:
            read = call.invoke("world_hash", "PP", call.handle(self, "World", "world"), call.out(0))
            return read.hash()

    @property
    def sea_level(self) -> int:
        """The elevation below which the sea lies, as for a water plane; 0 with no sea. A few tiles of the
        coast can be on the wrong side of it. It reads every tile, so keep the result."""
        with Call() as call:
            read = call.invoke("world_sea_level", "PP", call.handle(self, "World", "world"), call.out(0))
            return read.whole()

    def _tile(self, at: tuple[int, int]) -> Tile:
        with Call() as call:
            read = call.invoke(
                "world_tile",
                "PiiP",
                call.handle(self, "World", "world"),
                call.whole(at[0], "x"),
                call.whole(at[1], "y"),
                call.filling("iiiiiiiiiiii"),
            )
            return read_tile(read)

    def nearest_settlement(self, at: tuple[int, int]) -> int | None:
        """By straight line; ties go to the lower id."""
        with Call() as call:
            read = call.invoke(
                "world_nearest_settlement",
                "PiiP",
                call.handle(self, "World", "world"),
                call.whole(at[0], "x"),
                call.whole(at[1], "y"),
                call.out(0),
            )
            return read.maybe(lambda item: item.whole())

    def _get_info(self) -> WorldInfo:
        with Call() as call:
            read = call.invoke("world_get_info", "PP", call.handle(self, "World", "world"), call.out(0))
            return read.follow(lambda item: read_world_info(item))

    def _get_terrain_type(self, id: int) -> TerrainType:
        with Call() as call:
            read = call.invoke(
                "world_get_terrain_type", "PiP", call.handle(self, "World", "world"), call.whole(id, "id"), call.out(0)
            )
            return read.follow(lambda item: read_terrain_type(item))

    def _get_nation(self, id: int) -> Nation:
        with Call() as call:
            read = call.invoke(
                "world_get_nation", "PiP", call.handle(self, "World", "world"), call.whole(id, "id"), call.out(0)
            )
            return read.follow(lambda item: read_nation(item))

    def _get_settlement(self, id: int) -> Settlement:
        """Capitals first, then castles, then villages, and then those that edits have founded."""
        with Call() as call:
            read = call.invoke(
                "world_get_settlement", "PiP", call.handle(self, "World", "world"), call.whole(id, "id"), call.out(0)
            )
            return read.follow(lambda item: read_settlement(item))

    def _get_site(self, id: int) -> Site:
        with Call() as call:
            read = call.invoke(
                "world_get_site", "PiP", call.handle(self, "World", "world"), call.whole(id, "id"), call.out(0)
            )
            return read.follow(lambda item: read_site(item))

    def _get_region(self, id: int) -> Region:
        with Call() as call:
            read = call.invoke(
                "world_get_region", "PiP", call.handle(self, "World", "world"), call.whole(id, "id"), call.out(0)
            )
            return read.follow(lambda item: read_region(item))

    def _get_route(self, id: int) -> Route:
        with Call() as call:
            read = call.invoke(
                "world_get_route", "PiP", call.handle(self, "World", "world"), call.whole(id, "id"), call.out(0)
            )
            return read.follow(lambda item: read_route(item))

    def _get_river(self, id: int) -> River:
        with Call() as call:
            read = call.invoke(
                "world_get_river", "PiP", call.handle(self, "World", "world"), call.whole(id, "id"), call.out(0)
            )
            return read.follow(lambda item: read_river(item))

    def _get_feature(self, id: int) -> Feature:
        with Call() as call:
            read = call.invoke(
                "world_get_feature", "PiP", call.handle(self, "World", "world"), call.whole(id, "id"), call.out(0)
            )
            return read.follow(lambda item: read_feature(item))

    def _get_carved_tile(self, id: int) -> CarvedTile:
        with Call() as call:
            read = call.invoke(
                "world_get_carved_tile", "PiP", call.handle(self, "World", "world"), call.whole(id, "id"), call.out(0)
            )
            return read.follow(lambda item: read_carved_tile(item))

    def _get_concession(self, id: int) -> Concession:
        with Call() as call:
            read = call.invoke(
                "world_get_concession", "PiP", call.handle(self, "World", "world"), call.whole(id, "id"), call.out(0)
            )
            return read.follow(lambda item: read_concession(item))

    def _get_recorded_step(self, id: int) -> RecordedStep:
        """What each stage did, if the world was generated with a recording. A save does not keep it."""
        with Call() as call:
            read = call.invoke(
                "world_get_recorded_step", "PiP", call.handle(self, "World", "world"), call.whole(id, "id"), call.out(0)
            )
            return read.follow(lambda item: read_recorded_step(item))

    def tile_art(self) -> TileArt:
        """The pixel art of the map, for a game that draws tiles itself."""
        with Call() as call:
            read = call.invoke("world_tile_art", "PP", call.handle(self, "World", "world"), call.out(0))
            return TileArt._adopt(read.pointer())

    def labels(self) -> list[MapLabel]:
        """Every name of the map, the highest priority first."""
        with Call() as call:
            read = call.invoke("world_labels", "PPP", call.handle(self, "World", "world"), call.out(0), call.out(1))
            call.own()
            return read.items(lambda item: item.follow(lambda item2: read_map_label(item2)))

    def battlefield(
        self, tile: tuple[int, int], *, from_: Side | None = None, ambush: bool = False, size: int | None = None
    ) -> realmgen.Battlefield:
        """Refuses a tile off the map, or in open water with no road."""
        options = BattlefieldOptions(from_=from_, ambush=ambush, size=size)
        with Call() as call:
            read = call.invoke(
                "world_battlefield",
                "PiiPP",
                call.handle(self, "World", "world"),
                call.whole(tile[0], "x"),
                call.whole(tile[1], "y"),
                call.nothing() if options is None else write_battlefield_options(call, options),
                call.out(0),
            )
            return realmgen.Battlefield._adopt(read.pointer())

    def export(
        self,
        name: str,
        *,
        look: Look = "atlas",
        scale: float | None = None,
        crop: Area | None = None,
        show: Overlays = Overlays(),
        height_size: Dimensions | None = None,
        before_campaign: bool = False,
        tileset: str = "",
        inputs: Mapping[str, bytes] = NO_FILES,
        hex: int | None = None,
        hex_top: HexTop | None = None,
        style: str = "",
        fonts: Sequence[str] = (),
        explored_by: int | None = None,
        threads: int = 1,
    ) -> dict[str, bytes]:
        """The files that `-o name` writes on the command line. The ending picks the format, and Tiled maps are
        two files."""
        options = ExportOptions(
            look=look,
            scale=scale,
            crop=crop,
            show=show,
            height_size=height_size,
            before_campaign=before_campaign,
            tileset=tileset,
            inputs=inputs,
            hex=hex,
            hex_top=hex_top,
            style=style,
            fonts=fonts,
            explored_by=explored_by,
            threads=threads,
        )
        with Call() as call:
            read = call.invoke(
                "world_export",
                "PPPPP",
                call.handle(self, "World", "world"),
                call.text(call.given(name, "name"), "name"),
                call.nothing() if options is None else write_export_options(call, options),
                call.out(0),
                call.out(1),
            )
            call.own()
            return dict(read.items(lambda item: NamedFile(item.text(), item.octets())))

    def hexes(self, *, tiles: int = 4, top: HexTop = "pointy") -> HexMap:
        """A size that is too coarse to keep the guarantees is refused, with one that would do."""
        options = HexOptions(tiles=tiles, top=top)
        with Call() as call:
            read = call.invoke(
                "world_hexes",
                "PPP",
                call.handle(self, "World", "world"),
                call.nothing() if options is None else write_hex_options(call, options),
                call.out(0),
            )
            return HexMap._adopt(read.pointer())

    @staticmethod
    def load(bytes: bytes) -> realmgen.World:
        """Refuses bytes that are damaged, cut short, or in a newer format."""
        with Call() as call:
            read = call.invoke(
                "world_load",
                "PNP",
                call.octets(call.given(bytes, "bytes"), "bytes"),
                call.count(call.given(bytes, "bytes")),
                call.out(0),
            )
            return realmgen.World._adopt(read.pointer())

    def draw(
        self,
        *,
        look: Look = "atlas",
        scale: float | None = None,
        crop: Area | None = None,
        show: Overlays = Overlays(),
        steps: int | None = None,
        town_art: bool = True,
        annotated: bool = False,
        hex: int | None = None,
        hex_top: HexTop | None = None,
        style: str = "",
        fonts: Sequence[str] = (),
        inputs: Mapping[str, bytes] = NO_FILES,
        explored_by: int | None = None,
        threads: int = 1,
    ) -> Picture:
        """Any part of the map as pixels. For many pieces of one map, a painter is quicker."""
        options = DrawOptions(
            look=look,
            scale=scale,
            crop=crop,
            show=show,
            steps=steps,
            town_art=town_art,
            annotated=annotated,
            hex=hex,
            hex_top=hex_top,
            style=style,
            fonts=fonts,
            inputs=inputs,
            explored_by=explored_by,
            threads=threads,
        )
        with Call() as call:
            read = call.invoke(
                "world_draw",
                "PPP",
                call.handle(self, "World", "world"),
                call.nothing() if options is None else write_draw_options(call, options),
                call.out(0),
            )
            call.own()
            return read.follow(lambda item: read_picture(item))

    def check(self) -> list[Fault]:
        """An audit against every guarantee. A sound world has no faults. At most 20 are listed for each rule."""
        with Call() as call:
            read = call.invoke("world_check", "PP", call.handle(self, "World", "world"), call.out(0))
            return call.take_faults(read.pointer(), lambda item: read_fault(item))

    def save(self, host_data: bytes | None = None) -> bytes:
        """`host_data` is the game's own, and is stored as it is. Without it, what the world was loaded with is
        kept."""
        with Call() as call:
            read = call.invoke(
                "world_save",
                "PPNP",
                call.handle(self, "World", "world"),
                call.octets(host_data, "host_data"),
                call.count(host_data),
                call.out(0),
            )
            return call.take_bytes(read.pointer())
