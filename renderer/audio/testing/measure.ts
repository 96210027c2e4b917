// The tests' ears. Levels are in decibels below full scale.
const decibels = (amplitude) => 20 * Math.log10(Math.max(amplitude, 1e-6));
const MOMENT_SECONDS = 0.05;

function rms(channels, from = 0, to = channels[0].length) {
  let energy = 0;
  for (const samples of channels) for (let i = from; i < to; i++) energy += samples[i] * samples[i];
  return Math.sqrt(energy / ((to - from) * channels.length));
}

export function measure(buffer) {
  const channels = [buffer.getChannelData(0), buffer.getChannelData(1)];
  const moment = MOMENT_SECONDS * buffer.sampleRate;
  const envelope = Array.from({ length: Math.floor(buffer.length / moment) }, (_, index) =>
    decibels(rms(channels, index * moment, (index + 1) * moment)),
  );
  let peak = 0;
  for (const samples of channels) for (const sample of samples) peak = Math.max(peak, Math.abs(sample));
  return {
    peak: decibels(peak),
    average: decibels(rms(channels)),
    /** The level of each 50 ms. */
    envelope,
    loudest: Math.max(...envelope),
    /** How much louder the right ear is than the left. */
    balance: decibels(rms([channels[1]])) - decibels(rms([channels[0]])),
  };
}

const BANDS = 48;
const RANGE_HZ = { low: 40, high: 16_000 };
const bandHz = (band) => RANGE_HZ.low * (RANGE_HZ.high / RANGE_HZ.low) ** (band / BANDS);

/** One column of a spectrogram, in bands of about two semitones. */
export function readBands(analyser) {
  const bins = new Float32Array(analyser.frequencyBinCount);
  analyser.getFloatFrequencyData(bins);
  const binOf = (band) => Math.floor((bandHz(band) / analyser.context.sampleRate) * analyser.fftSize);
  return Array.from({ length: BANDS }, (_, band) => {
    const inBand = bins.subarray(binOf(band), Math.max(binOf(band) + 1, binOf(band + 1)));
    return decibels(Math.sqrt(inBand.reduce((power, level) => power + 10 ** (level / 10), 0)));
  });
}

/** The mean power of the bands between two frequencies. */
export function levelBetween({ spectrogram }, lowHz, highHz) {
  const levels = spectrogram.flatMap((column) =>
    column.filter((_, band) => bandHz(band) >= lowHz && bandHz(band) < highHz),
  );
  return 10 * Math.log10(levels.reduce((power, level) => power + 10 ** (level / 10), 0) / spectrogram.length);
}

/** Patches of 128 ms by four semitones, which evens out the grain of noise. Only the loudest 30 dB count. */
function fingerprint({ spectrogram }) {
  const powers = [];
  spectrogram.forEach((column, time) =>
    column.forEach((level, band) => {
      const patch = Math.floor(time / 4) * (BANDS / 2) + Math.floor(band / 2);
      powers[patch] = (powers[patch] ?? 0) + 10 ** (level / 10);
    }),
  );
  const loudest = Math.max(...powers);
  return powers.map((power) => Math.max(0, 30 + 10 * Math.log10(power / loudest)));
}

/** How unlike two takes are in pitch and time, in decibels, whatever their volumes. */
export function difference(first, second) {
  const [a, b] = [first, second].map(fingerprint);
  const gaps = a.flatMap((level, patch) => (level > 0 || b[patch] > 0 ? [(level - b[patch]) ** 2] : []));
  return Math.sqrt(gaps.reduce((total, gap) => total + gap) / gaps.length);
}
