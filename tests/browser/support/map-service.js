// A stand-in for the service that has maps' terrain, on loopback. A test sets how it answers.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";

export const REPLY = readFileSync("tests/fixtures/map-reply.json", "utf8");
const JSON_FOR_ANYONE = { "content-type": "application/json", "access-control-allow-origin": "*" };

export const OTHER_VERSION = readFileSync("tests/fixtures/another-map-with-id-40.json", "utf8");
export const LISTED = JSON.parse(readFileSync("data/maps.json", "utf8")).maps;

/** A listed map as one long floor that has all of its spawns. */
export function replyFor(id) {
  const { name, rate, spawns } = LISTED.find((map) => map.id === id);
  const spawn = (kind) => ({ id: Number(kind), x: 900, y: 0, walkAreaX1: 600, walkAreaX2: 1500 });
  const mobs = Object.entries(spawns).flatMap(([kind, count]) => Array(count).fill(spawn(kind)));
  return JSON.stringify({ id, name, mobRate: rate, footholds: [{ x1: 0, y1: 0, x2: 1500, y2: 0 }], mobs });
}

const ANSWERS = {
  "with any map": (response, id) => response.writeHead(200, JSON_FOR_ANYONE).end(replyFor(id)),
  "with another version": (response) => response.writeHead(200, JSON_FOR_ANYONE).end(OTHER_VERSION),
  "with no monsters": (response) =>
    response.writeHead(200, JSON_FOR_ANYONE).end(JSON.stringify({ ...JSON.parse(REPLY), mobs: [] })),
  well: (response) => response.writeHead(200, JSON_FOR_ANYONE).end(REPLY),
  slowly: (response) => response.writeHead(200, JSON_FOR_ANYONE).write(" ".repeat(20_000)),
  404: (response) => response.writeHead(404, JSON_FOR_ANYONE).end("{}"),
  500: (response) => response.writeHead(500, JSON_FOR_ANYONE).end("{}"),
  "with HTML": (response) => response.writeHead(200, { ...JSON_FOR_ANYONE, "content-type": "text/html" }).end("<p>Back soon"),
  "cut short": (response) => {
    response.writeHead(200, { ...JSON_FOR_ANYONE, "content-length": 90_000 }).write(REPLY.slice(0, 200));
    setTimeout(() => response.destroy(), 300);
  },
  "with half of the JSON": (response) => response.writeHead(200, JSON_FOR_ANYONE).end(REPLY.slice(0, 200)),
  "with too much": (response) => response.writeHead(200, JSON_FOR_ANYONE).write(" ".repeat(6_000_000)),
  "with no cross-origin header": (response) => response.writeHead(200, { "content-type": "application/json" }).end(REPLY),
};

export async function serveMaps() {
  // `answer` names one of ANSWERS, or is a function that gives such a name for a map's id.
  const service = { answer: "well", asked: [], mostAtOnce: 0 };
  let open = 0;
  const server = createServer((request, response) => {
    service.asked.push(request.url);
    service.mostAtOnce = Math.max(service.mostAtOnce, ++open);
    response.on("close", () => open--);
    const id = Number(request.url.split("/").at(-1));
    ANSWERS[service.answer instanceof Function ? service.answer(id) : service.answer](response, id);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const host = `127.0.0.1:${server.address().port}`;
  return Object.assign(service, { host, url: `http://${host}/map/`, close: () => server.close().closeAllConnections() });
}
