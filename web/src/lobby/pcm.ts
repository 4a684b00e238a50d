export default {
  yourName: "Your name",
  namePlaceholder: "Wetin dem dey call you",
  unnamed: "Player",
  goHome: "Home",
  home: {
    tagline: "Draw chair siddon.",
    play: "Play {{game}}",
    dealing: "We dey share…",
    friends: "Play with your padi dem",
    learn: "Learn am",
    learnGame: "Learn {{game}} for two minutes",
    download: "Download Whot, play without data",
  },
  pitch: {
    whot: "Follow shape or number, check up first.",
    cambio: "Peep, swap, snap. Who low pass win.",
  },
  friends: {
    game: "Game",
    create: "Open table",
  },
  code: {
    invited: "Dem invite you? Table code",
    label: "Table code",
    placeholder: "6 letter or number",
    join: "Join",
  },
  join: {
    hosted: "{{host}} dey call you come play {{game}}",
    unhosted: "{{game}} table",
    seated: "Who dey table",
    underway: "Round dey go on. Watch am, you go enter di next one.",
    full: "Seat don full, but you fit watch.",
    join: "Join",
    watch: "Watch",
    resume: "Continue as {{name}}",
  },
  invitation: {
    title: "Table code",
    hint: "Send di link give your padi dem, or call di code for dem.",
    link: "Invitation link",
    copy: "Copy link",
    copied: "E don copy",
    copyByHand: "Select di link, copy am.",
  },
  table: {
    title: "{{game}} table",
    leave: "Comot for table",
    players: "Players",
    count: "{{taken}} of {{seats}}",
    addBot: "Add bot",
    remove: "Comot {{name}}",
    start: "Start",
    waiting: "We dey wait make {{host}} share…",
    waitingForHost: "We dey wait for host…",
  },
  member: {
    you: "you",
    host: "host",
    bot: "bot",
    away: "no dey",
    watching: "dey watch",
  },
  connecting: "We dey find your table…",
  notice: {
    playHere: "Play for here",
    reload: "Reload",
    "unknown-table": {
      title: "No table get dat code",
      advice:
        "Nothing here dey answer {{code}}. Check di code with who invite you, or make dem send di link.",
    },
    "damaged-table": {
      title: "Dis table no gree open",
      advice: "Di game wey e save don spoil. Tell who get dis server, then open new table.",
    },
    replaced: {
      title: "Your seat open for another place",
      advice: "You dey play dis table for another tab.",
    },
    removed: {
      title: "Host don comot you",
      advice: "You fit open your own table from home screen.",
    },
    left: {
      title: "You don comot for dis table",
      advice: "Thank you say you play.",
    },
    locked: {
      title: "Dem lock dis table",
      advice: "Tell host make e open am, then reload dis page.",
    },
    closed: {
      title: "Dis table don close",
      advice: "Everybody don go. Open new one from home screen.",
    },
    outdated: {
      title: "Dis page don old",
      advice: "Reload am make you fit play dis table game.",
    },
    crashed: {
      title: "Wahala dey",
      advice: "Nothing do your seat. Reload di page make you continue.",
    },
  },
  refusals: {
    "too-few-players": "Call your padi, or add bot.",
    "table-full": "All six seats don full.",
    "empty-name": "Type your name first.",
    unreachable: "Server no answer. Check your network, try again.",
  },
};
