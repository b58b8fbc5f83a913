import{i as t}from"./chunk-ZOVBFARH.js";var o=e=>new Date(e).toLocaleString([`${t()}-u-nu-latn`,"en-GB"],{dateStyle:"short",timeStyle:"short"});export{o as a};
