import { type GuideProps, Lesson } from "../../../table/guide/Lesson";
import cambio from "..";
import { script } from "./script";

/** A guided round of Cambio. It needs no server. */
export default function Guide(props: GuideProps) {
  return <Lesson screen={cambio} script={script} {...props} />;
}
