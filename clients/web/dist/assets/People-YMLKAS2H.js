import{b as a,c as b,d as c}from"./chunk-WFFWPN5P.js";import"./chunk-G3PTC5DA.js";import"./chunk-UDELM6JU.js";import"./chunk-TBYJQKP4.js";export{a as CallButton,b as PeopleList,c as default};
