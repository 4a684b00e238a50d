export default {
  offline: "Offline. Reconnecting…",
  round: "Round {{number}}",
  watching: "Watching",
  refusals: {
    "too-few-players": "It takes two to play, and the others have gone.",
  },
  leave: {
    open: "Leave table",
    title: "Leave this table?",
    warning: "You give up your seat and your score.",
    stay: "Stay",
    leave: "Leave",
  },
  scores: {
    title: "Scoreboard",
    player: "Player",
    wins: "Wins",
    lastRound: "Points",
  },
  result: {
    title: "Result",
    youWin: "You win, {{name}}!",
    wins: "{{name}} wins!",
    shared: "{{names}} share the win!",
    and: " & ",
    again: "Play again",
    toLobby: "Back to the lobby",
    hide: "See the table",
    show: "Show the result",
  },
};
