import{a}from"./chunk-JJZST23E.js";import"./chunk-4KIWZE7A.js";import"./chunk-LQOBPB7Z.js";import"./chunk-IHCIUSDN.js";import"./chunk-IGFXDHEV.js";export{a as default};
