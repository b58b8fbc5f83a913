import{b as a,c as b,d as c}from"./chunk-UUVVHPBK.js";import"./chunk-QLE2VROB.js";import"./chunk-4QWZC6VW.js";import"./chunk-IGFXDHEV.js";export{a as CallButton,b as PeopleList,c as default};
