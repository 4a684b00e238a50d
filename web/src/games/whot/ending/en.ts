export default {
  counted: "The market ran out, so the lowest hand wins.",
};
