import"./chunk-HNREV2YF.js";
