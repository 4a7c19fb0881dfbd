/** What a card looks like, for the page and the command. It knows no screen and no canvas. */
export { dragged, placePicture, type Crop } from './crop.ts';
export { drawCard, type CardDrawing } from './drawing.ts';
export { faceOf } from './face-of.ts';
export { costOf, energyOf, isSideways, powerLetters, typeLine, wordsOn, type Face } from './face.ts';
export { flawsOf, type Flaw } from './flaws.ts';
export { colourOf, GLYPHS, letterOf, maskOf, symbolIn } from './glyphs.ts';
export { checkPicture, DAMAGED, fingerprintOf, lengthFault, PICTURE_LIMITS } from './picture-file.ts';
export { artNamesIn, pictureKey, pictureNameFault, picturePaths } from './picture-names.ts';
export { pilesOf, type Piles } from './piles.ts';
export { CARD_MM, cutLines, PAPERS, placeOnSheet, sheetsOf, type Paper } from './proxy-sheet.ts';
export { cssFont, FONT_NAMES, FONTS, measureWith } from './shapes.ts';
export type { Box, Font, Lettering, Measure, Outline, Size } from './shapes.ts';
export { symbolShapes } from './symbols.ts';
