// The library's own share of a profile: its lazy chunks, which hold the validator too, and the
// browser's functions that they call. Angular's work on its behalf is not counted.

function isOwn(frame, callerIsOwn) {
  return frame.url ? /ngx-model-context/.test(frame.url) : callerIsOwn;
}

/** Milliseconds of one round, by CPU samples. */
export async function ownTime(devtools, round) {
  await devtools.send('Profiler.enable');
  await devtools.send('Profiler.setSamplingInterval', { interval: 100 });
  await devtools.send('Profiler.start');
  await round();
  const { profile } = await devtools.send('Profiler.stop');

  const nodes = new Map(profile.nodes.map((node) => [node.id, node]));
  const hits = (node, callerIsOwn) => {
    const own = isOwn(node.callFrame, callerIsOwn);
    const children = (node.children ?? []).map((id) => hits(nodes.get(id), own));
    return children.reduce((sum, count) => sum + count, own ? (node.hitCount ?? 0) : 0);
  };
  const msPerSample = (profile.endTime - profile.startTime) / 1000 / profile.samples.length;
  return hits(profile.nodes[0], false) * msPerSample;
}

/** Bytes allocated in one round, kept or not. */
export async function ownBytes(devtools, round) {
  await devtools.send('HeapProfiler.startSampling', {
    samplingInterval: 2048,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await round();
  const { profile } = await devtools.send('HeapProfiler.stopSampling');
  const size = (node, callerIsOwn) => {
    const own = isOwn(node.callFrame, callerIsOwn);
    return node.children.reduce((sum, child) => sum + size(child, own), own ? node.selfSize : 0);
  };
  return size(profile.head, false);
}
