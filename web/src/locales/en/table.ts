export default {
  text: {
    language: "Language",
    /** What any table can refuse. A screen's own catalogue may word a code better. */
    refusals: {
      "already-dealt": "The cards have been dealt already.",
      "no-round": "No round is being played.",
      "not-your-move": "That move is not yours to make.",
      "too-few-cards": "There are too few cards for so many players. Deal fewer cards each.",
      "too-late": "Too late: play has moved on.",
    },
  },
  ui: {
    loading: "Loading…",
    slow: "The network is slow or away. This opens as soon as it can.",
    close: "Close",
    product: "Cardnight",
  },
  table: {
    away: "away",
    standIn: "away: a bot is standing in",
    sending: "Sending…",
    toPlay: "to play",
    refusals: {
      "no-round": "No round is being played",
      "too-late": "Too late: play has moved on",
      "not-seated": "You are watching this round",
      "already-made": "You have made that move already",
    },
  },
  frame: {
    offline: "Offline. Reconnecting…",
    round: "Round {{number}}",
    watching: "Watching",
    out: "Out",
    menu: "Menu",
    rules: "Rules",
    sound: "Sound",
    soundAsleep: "Sound: tap to start it",
    leave: {
      open: "Leave table",
    },
    scores: {
      title: "Scoreboard",
    },
    result: {
      and: " & ",
      restart: "New match",
      show: "Show the result",
    },
  },
  pace: {
    title: "Pace",
    speed: "Speed",
    speeds: { relaxed: "Relaxed", normal: "Normal", quick: "Quick" },
    summary: { relaxed: "Relaxed pace", quick: "Quick pace" },
    forward: "Fast-forward",
  },
  log: {
    title: "What happened",
    missed_one: "You missed a move.",
    missed_other: "You missed {{count}} moves.",
    changed: "Your cards changed.",
  },
  levels: {
    title: "Level",
    names: {
      easy: "Easy",
      medium: "Medium",
      hard: "Hard",
      characters: "Own way",
    },
  },
  options: {
    summary_one: "{{preset}}, {{count}} change",
    summary_other: "{{preset}}, {{count}} changes",
    match: {
      tally: {
        summary: "Just for fun",
      },
      wins: {
        summary_one: "First to {{count}} win",
        summary_other: "First to {{count}} wins",
      },
      points: {
        summary: "Points to {{count}}",
      },
      knockout: {
        summary: "Knockout",
      },
    },
  },
  coach: {
    hint: "Hint",
    close: "Close the hint",
    thinking: "Let me think…",
    over: "The round is over. Ask me in the next one.",
    refusals: {
      "not-your-turn": "Ask me when it is your move.",
      "no-hints": "Hints are for a game alone against bots.",
      unaided: "No hints in the daily deal. The coach looks at it in the replay.",
      unreachable: "I need the network for that. Ask again when it is back.",
      "too-many-hints": "Give me a moment, then ask again.",
    },
  },
};
