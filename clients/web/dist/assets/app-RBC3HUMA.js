import"./chunk-UHX56FVG.js";
