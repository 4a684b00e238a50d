export default {
  title: "What happened",
  empty: "Nothing yet. Moves appear here as they are made.",
  newestFirst: "Newest first",
  missed_one: "You missed a move.",
  missed_other: "You missed {{count}} moves.",
  changed: "Your cards changed.",
  missedMark: "While away",
  people: {
    joined: "{{name}} has joined.",
    away: "{{name}} is away.",
    standIn: "A bot is playing for {{name}}.",
    back: "{{name}} is back.",
    left: "{{name}} has left.",
    host: "{{name}} is now the host.",
    youHost: "You are now the host.",
  },
};
