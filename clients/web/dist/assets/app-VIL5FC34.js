import"./chunk-TBYJQKP4.js";
