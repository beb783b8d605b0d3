// Runs the jobs that would freeze a page. Any message that is not text tells the page that one failed.

const bundle = self.name;
const bytes = fetch(new URL(`${bundle}_bg.wasm`, import.meta.url)).then((response) => response.arrayBuffer());
const ready = Promise.all([import(`./${bundle}.js`), bytes]).then(async ([code, wasm]) => {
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
