import{b as a,c as b,d as c}from"./chunk-5PXPA2OL.js";import"./chunk-6VQQDQIM.js";import"./chunk-GFUUQIN3.js";import"./chunk-UHX56FVG.js";export{a as CallButton,b as PeopleList,c as default};
