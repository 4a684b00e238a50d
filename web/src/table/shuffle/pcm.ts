export default {
  title: "Clean shuffle",
  checked: "Clean shuffle: we don check am",
  failed: "Dis shuffle fail di check",
  about:
    "Na one secret seed dey decide every shuffle. You go first see im hash, like fingerprint, then di seed after di round. If dem match, nobody change di seed.",
  limit: "Who dey run di server fit see im cards any time. Play where you trust di person.",
  lastSeed: "Seed of last round",
  hash: {
    early: "Hash of last round, wey show before dem share",
    late: "Hash of last round, wey show after dem share",
    present: "Hash of dis round",
    next: "Hash of next round",
  },
  seed: {
    waiting: "We dey check di seed…",
    good: "Di seed match im hash.",
    bad: "Di seed no match im hash. No trust dis round.",
    unknown: "We no fit check di seed. Reload di page, try again.",
  },
  cards: {
    waiting: "We dey check di cards…",
    good: "Di cards wey you see na dem dey di server replay of dat seed.",
    bad: "Di cards wey you see no be di ones for di replay of dat seed. No trust dis round.",
    unknown: "Replay no come, so we never check di cards. Open dis one again.",
  },
  record: {
    hash: "Hash: compare am with di one wey table show",
    seed: "Seed",
    none: "Dis record no get hash, so nothing dey to check.",
    set: "Dis record arrange im own cards: no be di seed share dem.",
  },
};
