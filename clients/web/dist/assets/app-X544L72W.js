import"./chunk-ZOVBFARH.js";
