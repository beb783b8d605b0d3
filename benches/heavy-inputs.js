// Inputs that each push one cost as far as the limits allow.
import { mapScene } from "./scenes.js";

/** @type {<T>(count: number, make: (index: number) => T) => T[]} */
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
/** @type {(fields: object) => string} */
const file = (fields) => JSON.stringify({ version: 1, ...fields });
const IRON_ARROW = { skill: 3201004 };
const SIXTEEN_BOXES = many(16, (index) => [-20, -50 - index, 20, 0]);
const CORNERS = many(16, (index) => [Math.cos, Math.sin].map((along) => Math.round(300 * along((index * Math.PI) / 8))));
const SHAPES = many(16, () => ({ polygon: CORNERS, radius: 20 }));
const FRAME = { rect: many(16, () => ({ lt: { _x: -9, _y: -9 }, rb: { _x: 9, _y: 0 } })) };

/**
 * @param {object} move Everyone performs it.
 * @param {object} fighter
 * @param {number} ticks
 */
const brawl = (move, fighter, ticks) =>
  file({
    ticks,
    network: { latency: 5 },
    moves: [{ name: "Move", ...move }],
    fighters: many(8, (index) => ({ name: `F${index}`, x: index * 5000, acts: [{ move: "Move" }], ...fighter })),
  });

/** @type {{name: string, commands: string[], text: () => string}[]} */
export const HEAVY = [
  {
    name: "every count at its limit",
    commands: ["explain", "odds", "spots"],
    text: () =>
      file({
        ...mapScene(20000, 2000, 40000),
        compare: many(3, () => IRON_ARROW),
        labels: many(200, (x) => ({ x, y: 0, text: "a".repeat(120) })),
      }),
  },
  {
    name: "20,000 footholds on one joint",
    commands: ["explain", "odds"],
    text: () =>
      file({
        attack: IRON_ARROW,
        monsters: many(2000, () => ({ boxes: [[-20, -50, 20, 0]], x: 200, y: 0 })),
        terrain: many(20000, (index) => ({
          kind: "foothold",
          [index % 2 ? "from" : "to"]: [180, -25],
          [index % 2 ? "to" : "from"]: [180 + (index % 141), -100 - Math.floor(index / 141)],
        })),
      }),
  },
  {
    name: "500 mesos among 2,000 monsters",
    commands: ["explain", "odds"],
    text: () =>
      file({
        attack: { skill: 4211004, level_100: true },
        drops: many(500, (index) => [index < 490 ? 10 : 140, 0]),
        monsters: many(2000, () => ({ boxes: SIXTEEN_BOXES, x: 140, y: 0 })),
      }),
  },
  { name: "a 3 MB scenario", commands: ["explain", "scenario"], text: () => importedMonsters(7) },
  { name: "a 31 MB scenario", commands: ["explain", "scenario"], text: () => importedMonsters(70) },
  { name: "an export of 15 million numbers", commands: ["import"], text: () => `{"info": [${"0,".repeat(15e6)}0]}` },
  {
    name: "monsters that borrow large poses",
    commands: ["import", "diff"],
    text: () =>
      JSON.stringify(
        Object.fromEntries(
          many(1999, (id) => [
            `${1000000 + id}.img`,
            id ? { info: { level: 1, link: 1000000 } } : { info: { level: 1 }, stand: many(200, () => FRAME) },
          ]),
        ),
      ),
  },
  {
    name: "hit boxes that borrow large hurt boxes",
    commands: ["lab"],
    text: () =>
      brawl(
        { boxes: many(64, () => ({ start: 0, end: 1200, bone: "b", second_bone: "b" })) },
        { bones: [{ name: "b", angle: 7 }], hurt: [{ bone: "b", shape: SHAPES }] },
        1200,
      ),
  },
  {
    name: "8,000 shapes in a tick",
    commands: ["lab"],
    text: () => brawl({ boxes: many(64, () => ({ start: 0, end: 9, shape: SHAPES })) }, {}, 9),
  },
  {
    name: "16,000 tracks",
    commands: ["lab"],
    text: () =>
      file({
        ticks: 1200,
        moves: many(32, (index) => ({ name: `M${index}`, boxes: many(64, () => ({ start: 0, end: 1 })) })),
        fighters: many(8, (index) => ({
          name: `F${index}`,
          x: index * 5000,
          acts: many(32, (act) => ({ tick: 37 * act, move: `M${act}` })),
        })),
      }),
  },
  {
    name: "a move that hits on every tick",
    commands: ["lab", "lab --json"],
    text: () =>
      file({
        ticks: 1200,
        moves: [
          {
            name: "Move",
            hit_once: false,
            boxes: many(16, (id) => ({ start: 0, end: 1200, id, half_width: 900, half_height: 900 })),
          },
        ],
        fighters: [
          { name: "A", acts: [{ move: "Move" }] },
          { name: "B", prop: true, x: 500, hurt: [{ shape: { circle: [0, 900], radius: 99 } }] },
        ],
      }),
  },
  {
    name: "64,000 hit boxes",
    commands: ["lab", "lab --export json"],
    text: () =>
      file({
        moves: many(1000, (index) => ({ name: `M${index}`, boxes: many(64, () => ({ start: 0, end: 5 })) })),
        fighters: [{ name: "A", acts: [{ move: "M0" }] }],
      }),
  },
];

/** @param {number} count */
function importedMonsters(count) {
  const poses = Object.fromEntries(many(10, (pose) => [`p${pose}`, many(200, () => many(16, () => [-9, -50, 9, 0]))]));
  const monsters = many(count, (id) => ({ id, name: "Imported", idle: "p0", poses }));
  return file({
    attack: IRON_ARROW,
    imported: { monsters },
    monsters: many(count, (monster) => ({ monster, imported: true, x: 99, y: 0 })),
  });
}
