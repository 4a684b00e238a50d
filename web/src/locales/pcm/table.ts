export default {
  text: {
    language: "Language",
    refusals: {
      "already-dealt": "Dem don share di cards already.",
      "no-round": "No round dey go on.",
      "not-your-move": "No be you get dat move.",
      "too-few-cards": "Cards no go reach everybody. Reduce di cards for hand.",
      "too-late": "E don late: game don move on.",
    },
  },
  ui: {
    loading: "E dey load…",
    slow: "Network slow or e don go. E go open once e fit.",
    close: "Close am",
    product: "Cardnight",
  },
  table: {
    away: "no dey",
    standIn: "no dey: bot dey hold di seat",
    sending: "E dey go…",
    toPlay: "go play",
    refusals: {
      "no-round": "No round dey go on",
      "too-late": "E don late: game don move on",
      "not-seated": "You just dey watch dis round",
      "already-made": "You don play dat one already",
    },
  },
  frame: {
    offline: "No network. We dey try…",
    round: "Round {{number}}",
    watching: "Dey watch",
    out: "Out",
    menu: "Menu",
    rules: "Rules",
    sound: "Sound",
    soundAsleep: "Sound: tap am make e start",
    leave: {
      open: "Comot for table",
    },
    scores: {
      title: "Scoreboard",
    },
    result: {
      and: " & ",
      restart: "New match",
      show: "Show di result",
    },
  },
  pace: {
    title: "Game speed",
    speed: "Speed",
    speeds: { relaxed: "Small-small", normal: "Normal", quick: "Sharp-sharp" },
    summary: { relaxed: "Small-small speed", quick: "Sharp-sharp speed" },
    forward: "Rush am",
  },
  log: {
    title: "Wetin happen",
    missed: "You miss {{count}} move.",
    changed: "Your cards don change.",
  },
  levels: {
    title: "Level",
    names: {
      easy: "Easy",
      medium: "Medium",
      hard: "Hard",
      characters: "Own style",
    },
  },
  options: {
    summary: "{{preset}}, {{count}} change",
    match: {
      tally: {
        summary: "Just for fun",
      },
      wins: {
        summary: "First to win {{count}}",
      },
      points: {
        summary: "Points reach {{count}}",
      },
      knockout: {
        summary: "Knockout",
      },
    },
  },
  coach: {
    hint: "Hint",
    close: "Close di hint",
    thinking: "Make I think am…",
    over: "Dis round don end. Ask me for di next one.",
    refusals: {
      "not-your-turn": "Ask me when e reach your turn.",
      "no-hints": "Hint na for when na only you and bots dey play.",
      unaided: "No hint for daily deal. Coach go look am for di replay.",
      unreachable: "I need network for dat one. Ask again when e come back.",
      "too-many-hints": "Wait small, then ask again.",
    },
  },
};
