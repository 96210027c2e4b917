import { defaultFilterVert, Filter } from 'pixi.js';

const PRELUDE = `
  precision highp float;
  in vec2 vTextureCoord;
  out vec4 finalColor;
  uniform sampler2D uTexture;
  uniform vec4 uInputSize;
  uniform vec4 uOutputFrame;
`;

const filterOf = (name: string, body: string): Filter =>
  Filter.from({ gl: { name, vertex: defaultFilterVert, fragment: `${PRELUDE} void main() {${body}}` } });

/** Keeps only what is bright enough to bloom. */
export const brightPass = (): Filter =>
  filterOf(
    'bright-pass',
    `vec3 color = texture(uTexture, vTextureCoord).rgb;
     finalColor = vec4(color * smoothstep(0.55, 1.0, max(color.r, max(color.g, color.b))), 1.0);`,
  );

/** The curve is slight and pulls the corners in, so that the pointer still lands on what is drawn under it. */
export const crtScreen = (): Filter =>
  filterOf(
    'crt-screen',
    `vec2 extent = uOutputFrame.zw * uInputSize.zw;
     vec2 centred = vTextureCoord / extent * 2.0 - 1.0;
     vec2 bent = centred * (1.0 + 0.018 * centred.yx * centred.yx);
     vec2 at = (bent * 0.5 + 0.5) * extent;
     vec2 fringe = centred * extent * 0.0007;
     vec3 color = vec3(texture(uTexture, at + fringe).r, texture(uTexture, at).g, texture(uTexture, at - fringe).b);
     float pitch = max(3.0, floor(uOutputFrame.w / 270.0));
     float scan = 0.92 + 0.22 * sin(gl_FragCoord.y / pitch * 6.2832);
     float vignette = 1.08 - 0.2 * dot(centred, centred);
     vec2 inside = 1.0 - smoothstep(0.996, 1.0, abs(bent));
     finalColor = vec4(color * scan * vignette * inside.x * inside.y, 1.0);`,
  );
