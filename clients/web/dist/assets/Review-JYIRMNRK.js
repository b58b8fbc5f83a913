import{a}from"./chunk-3FWGZMII.js";import"./chunk-LQOBPB7Z.js";import"./chunk-IHCIUSDN.js";import"./chunk-EVWEYEAJ.js";import"./chunk-BBV5ONPZ.js";import"./chunk-IGFXDHEV.js";export{a as default};
