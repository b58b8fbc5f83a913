import{a}from"./chunk-CPIZ4EIR.js";import"./chunk-MNNHYOJK.js";import"./chunk-CHWW7ZVR.js";export{a as default};
