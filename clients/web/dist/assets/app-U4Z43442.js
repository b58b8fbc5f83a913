import"./chunk-WN7VSGFN.js";
