export default {
  presets: "Set of rules",
  differs: "Changed",
  usual: "{{preset}}: {{value}}",
  restore: "Undo my changes",
  summary_one: "{{preset}}, {{count}} change",
  summary_other: "{{preset}}, {{count}} changes",
};
