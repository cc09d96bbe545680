// A poor network: 400 kbit/s each way, and 400 ms.

const BYTES_A_SECOND = 400_000 / 8;

export async function slowNetwork(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 400,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
}
