export default {
  title: "What happened",
  empty: "Nothing yet. Moves appear here as they are made.",
  newestFirst: "Newest first",
};
