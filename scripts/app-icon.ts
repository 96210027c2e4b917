// npm run app-icon: renders the application's icon at every size that a system asks for.
import sharp from 'sharp';
import { script } from './lib/script';

const SIZES = [16, 24, 32, 48, 64, 128, 256, 512, 1024];
/** Up to here the full drawing turns to mud, so a plainer one is used. */
const LARGEST_SMALL = 32;

script(async () => {
  for (const size of SIZES) {
    await sharp(size <= LARGEST_SMALL ? 'assets/app-icon-small.svg' : 'assets/app-icon.svg')
      .resize(size, size)
      .png({ compressionLevel: 9, adaptiveFiltering: true })
      .toFile(`assets/app-icon/${size}x${size}.png`);
  }
});
