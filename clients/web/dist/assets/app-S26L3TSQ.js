import"./chunk-6TPKA4FJ.js";
