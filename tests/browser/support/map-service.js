// A stand-in for the service that has maps' terrain, on loopback. A test sets how it answers.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";

export const REPLY = readFileSync("tests/fixtures/map-reply.json", "utf8");
const JSON_FOR_ANYONE = { "content-type": "application/json", "access-control-allow-origin": "*" };

const ANSWERS = {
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
  "with another map": (response) => response.writeHead(200, JSON_FOR_ANYONE).end(REPLY.replace('"id": 40', '"id": 41')),
  "with too much": (response) => response.writeHead(200, JSON_FOR_ANYONE).write(" ".repeat(6_000_000)),
  "with no cross-origin header": (response) => response.writeHead(200, { "content-type": "application/json" }).end(REPLY),
};

export async function serveMaps() {
  const service = { answer: "well", asked: [] };
  const server = createServer((request, response) => {
    service.asked.push(request.url);
    ANSWERS[service.answer](response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const host = `127.0.0.1:${server.address().port}`;
  return Object.assign(service, { host, url: `http://${host}/map/`, close: () => server.close().closeAllConnections() });
}
