import"./chunk-REXAEK2Y.js";
