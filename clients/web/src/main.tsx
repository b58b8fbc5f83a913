import "./styles/theme.css";
import "./styles/base.css";
import { render } from "preact";
import { Board } from "./board";

const root = document.getElementById("app");
if (root) render(<Board />, root);
