import"./chunk-LN5X2UFK.js";
