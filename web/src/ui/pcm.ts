export default {
  close: "Close am",
  product: "Cardnight",
};
