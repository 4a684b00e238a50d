import { type GuideProps, Lesson } from "../../../table/guide/Lesson";
import type { Frame } from "../../../table/guide/script";
import whot from "..";
import frames from "./frames.json";
import { steps } from "./steps";

/** A guided round of Whot. It needs no server. */
export default function Guide(props: GuideProps) {
  return <Lesson screen={whot} script={{ frames: frames as Frame[], steps }} {...props} />;
}
