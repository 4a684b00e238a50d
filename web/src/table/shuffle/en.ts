export default {
  title: "Fair shuffle",
  checked: "Fair shuffle: checked",
  failed: "This shuffle fails its check",
  about:
    "A secret seed fixes every shuffle. Its hash, a fingerprint, is shown first, and the seed after the round. If they match, the seed was not changed in between.",
  limit: "Whoever runs the server can always see its cards. Play where you trust them.",
  lastSeed: "Last round’s seed",
  hash: {
    early: "Last round’s hash, shown before the deal",
    late: "Last round’s hash, first shown after the deal",
    present: "This round’s hash",
    next: "Next round’s hash",
  },
  seed: {
    waiting: "Checking the seed…",
    good: "The seed matches its hash.",
    bad: "The seed does not match its hash. Do not trust this round.",
    unknown: "The seed could not be checked. Reload the page to try again.",
  },
  cards: {
    waiting: "Checking the cards…",
    good: "The cards you saw are those in the server’s replay of that seed.",
    bad: "The cards you saw are not those in the replay of that seed. Do not trust this round.",
    unknown: "The replay did not come, so the cards are not checked. Open this again to retry.",
  },
  record: {
    hash: "Hash: compare it with the one the table showed",
    seed: "Seed",
    none: "This record has no hash, so there is nothing to check.",
    set: "This record sets out its own cards: the seed did not deal them.",
  },
};
