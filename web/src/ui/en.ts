export default {
  close: "Close",
  product: "Cardnight",
};
