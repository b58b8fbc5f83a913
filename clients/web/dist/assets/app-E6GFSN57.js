import"./chunk-XESDHTXP.js";
