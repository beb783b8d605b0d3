// Seeded scenes and exports of a given size, for the benchmarks.

/**
 * @param {number} seed
 * @returns {(below: number) => number}
 */
function dice(seed) {
  return (below) => ((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) % 1e9) % below;
}

/**
 * Rolling floors in tiers, with a wall after every fourth piece, as in the largest real map.
 * @param {number} pieces
 * @param {number} monsters
 * @param {number} width
 */
export function mapScene(pieces, monsters, width) {
  const roll = dice(7);
  /** @type {{kind: string, from: number[], to: number[], group: number}[]} */
  const terrain = [];
  for (let tier = 0, at = [0, 0]; terrain.length < pieces;) {
    const isWall = terrain.length % 5 === 4;
    const level = -240 * tier;
    const to = isWall
      ? [at[0], at[1] + (at[1] > level ? -1 : 1) * (10 + roll(31))]
      : [at[0] + 21 + roll(49), at[1] + roll(17) - 8];
    terrain.push({ kind: "foothold", from: at, to, group: tier + 1 });
    at = to[0] > width ? [0, -240 * ++tier] : to;
  }
  const floors = terrain.filter(({ from, to }) => from[0] < to[0]);
  const [x, y] = floors[Math.floor(floors.length * 0.45)].from;
  const place = () => floors[roll(floors.length)].from;
  const crowd = Array.from({ length: monsters }, place).map(([x, y]) => ({ monster: [6, 8, 9, 21, 48][roll(5)], x, y }));
  return { version: 1, attack: { skill: 3201004, range_passive: 15 }, player: { x, y }, monsters: crowd, terrain };
}

/**
 * The same as a map service's reply, with each monster patrolling the median real range.
 * @returns {string}
 */
export function walkingMap() {
  const { terrain, monsters } = mapScene(1538, 120, 7000);
  const footholds = terrain.map(({ from, to, group }) => ({ x1: from[0], y1: from[1], x2: to[0], y2: to[1], groupId: group }));
  const mobs = monsters.map(({ monster, x, y }) => ({ id: monster, x, y, walkAreaX1: x - 368, walkAreaX2: x + 368 }));
  // A portal and ladders, so that the search has to work out which floors can be got to.
  const portals = [{ portalName: "west", type: 2, x: 10, y: 0 }];
  const tiers = terrain.filter(({ from }) => from[0] === 0 && from[1] < 0 && from[1] % 240 === 0);
  const ladderRopes = tiers.map(({ from }) => ({ x: 10, y1: from[1] + 2, y2: from[1] + 200, isLadder: true }));
  return JSON.stringify({ footholds, mobs, portals, ladderRopes });
}

/**
 * A map in HaRepacker's JSON or XML, padded with tiles as real ones are.
 * @param {number} bytes
 * @param {"json" | "xml"} encoding
 * @returns {string}
 */
export function mapExport(bytes, encoding) {
  /** @typedef {{[name: string]: Tree | string | number}} Tree */
  /** @type {(name: string, node: Tree | string | number) => object} */
  const json = (name, node) =>
    typeof node === "object"
      ? {
          _dirName: name,
          _dirType: "sub",
          ...Object.fromEntries(Object.entries(node).map(([key, child]) => [key, json(key, child)])),
        }
      : { _dirName: name, _dirType: typeof node === "string" ? "String" : "Int", _value: node };
  /** @type {(name: string, node: Tree | string | number) => string} */
  const xml = (name, node) =>
    typeof node === "object"
      ? `<imgdir name="${name}">\n${Object.entries(node)
          .map(([key, child]) => xml(key, child))
          .join("")}</imgdir>\n`
      : `<${typeof node === "string" ? "string" : "int"} name="${name}" value="${node}"/>\n`;
  /** @type {(items: Tree[]) => Tree} */
  const numbered = (items) => Object.fromEntries(items.entries());
  const { terrain, monsters, player } = mapScene(1538, 120, 7000);
  /** @type {(tiles: number) => string} */
  const write = (tiles) => {
    const map = {
      life: numbered(monsters.map(({ monster, x, y }) => ({ type: "m", id: String(monster), x, y, cy: y }))),
      foothold: { 0: { 1: numbered(terrain.map(({ from, to }) => ({ x1: from[0], y1: from[1], x2: to[0], y2: to[1] }))) } },
      portal: { 0: { pn: "sp", ...player } },
      0: { tile: numbered(Array.from({ length: tiles }, (_, x) => ({ x, y: 120, u: "bsc", no: 3, zM: 0 }))) },
    };
    return encoding === "xml" ? xml("900000000.img", map) : JSON.stringify(json("", map), null, 2);
  };
  const [bare, sample] = [write(0).length, write(2000).length];
  return write(Math.floor(((bytes - bare) * 2000) / (sample - bare)));
}

/**
 * A character's dump as sf4tools writes it. Each move has a proximity box and one to six boxes that hit.
 * @param {number} moves
 * @param {number} [delay] Frames by which every tenth move is later, as after a patch.
 */
export function characterDump(moves, delay = 0) {
  const roll = dice(11);
  /** @type {(start: number, end: number, id: number) => object} */
  const row = (start, end, id) => ({
    StartFrame: start,
    EndFrame: end,
    X: Math.fround(roll(90) / 100),
    Y: Math.fround(roll(60) / 100),
    "Z?": 0,
    Width: Math.fround(0.1 + roll(40) / 100),
    Height: Math.fround(0.1 + roll(30) / 100),
    "Depth?": 0,
    ID: id,
    Juggle: 255,
    Type: id === 0 ? "PROXIMITY" : "NORMAL",
    HitLevel: ["MID", "LOW", "OVERHEAD"][roll(3)],
    HitFlags: ["NONE=0x0", "BREAK_ARMOR=0x8", "CAN_CROSSUP=0x20"][roll(3)],
    Unknown1: roll(20),
    Unknown2: 255,
    Hits: 1,
    JugglePotential: roll(3),
    JuggleIncrement: 1,
    JuggleIncrementLimit: 1,
    HitboxEffect: 0,
    Unknown3: 0,
    Unused2: 0,
    HitboxData: roll(200),
  });
  const script = (/** @type {number} */ index) => {
    const [first, count] = [3 + roll(20) + (index % 10 === 0 ? delay : 0), 1 + roll(6)];
    const hits = Array.from({ length: count }, (_, hit) => row(first + 8 * hit, first + 8 * hit + 2 + roll(5), hit + 1));
    return [`MOVE_${index}`, [row(0, first + 8 * count, 0), ...hits]];
  };
  return JSON.stringify(Object.fromEntries(Array.from({ length: moves }, (_, index) => script(index))));
}
