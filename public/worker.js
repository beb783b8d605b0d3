// Runs the jobs that would freeze a page. Any message that is not text tells the page that one failed.

const PROGRAM = "./hitlens-worker";
// Taking the bytes first, and not streaming them, works whatever content type the host gives.
const bytes = fetch(`${PROGRAM}_bg.wasm`).then((response) => response.arrayBuffer());
const ready = Promise.all([import(`${PROGRAM}.js`), bytes]).then(async ([code, wasm]) => {
  await code.default({ module_or_path: wasm });
  return code;
});

addEventListener("message", async (/** @type {MessageEvent<[string, Blob | undefined]>} */ { data: [job, file] }) => {
  try {
    const [code, contents] = await Promise.all([ready, file?.arrayBuffer()]);
    code.run_job(job, new Uint8Array(contents ?? new ArrayBuffer(0)));
  } catch {
    postMessage(null);
  }
});
