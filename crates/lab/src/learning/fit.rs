//! Fits a model to samples with AdamW, on one thread so that the result is always the same.

use fastrand::Rng;

use super::{labels::relabel, model::Model, samples::Sample};

const BATCH: usize = 2048;
const PEAK_RATE: f32 = 0.003;
const WEIGHT_DECAY: f32 = 0.02;
const RELABELLINGS: usize = 5;
const MEAN_KEPT: f32 = 0.9;
const VARIANCE_KEPT: f32 = 0.995;

/// Shows the model `lessons` samples drawn at random, and returns the mean squared error of the
/// last twentieth. `progress` is told of each batch.
pub fn fit(
    model: &mut Model,
    samples: &mut [Sample],
    lessons: usize,
    chance: &mut Rng,
    mut progress: impl FnMut(usize),
) -> f32 {
    let (mut mean, mut variance) = (Model::zero(), Model::zero());
    let batches = lessons.div_ceil(BATCH);
    let mut errors = Vec::new();
    for batch in 0..batches {
        if batch > 0 && batch % batches.div_ceil(RELABELLINGS + 1) == 0 {
            relabel(model, samples);
        }
        let drawn: Vec<Sample> =
            (0..BATCH).map(|_| samples[chance.usize(..samples.len())]).collect();
        let mut gradient = Model::zero();
        let error = drawn.into_iter().map(|sample| {
            let sample = if !sample.at_odds && chance.bool() { sample.reversed() } else { sample };
            model.learn(sample, chance.bool(), &mut gradient)
        });
        errors.push(error.sum::<f32>() / BATCH as f32);

        // The rate climbs while Adam's averages fill, and then falls to nothing.
        let rate =
            PEAK_RATE * (batch as f32 / 200.0).min(1.0) * (1.0 - batch as f32 / batches as f32);
        let moments = mean.rows.as_flattened_mut().iter_mut().zip(variance.rows.as_flattened_mut());
        let weights = model.rows.as_flattened_mut().iter_mut().zip(gradient.rows.as_flattened());
        for ((weight, slope), (mean, variance)) in weights.zip(moments) {
            // The tiny term keeps the averages of idle weights out of the slow subnormal range.
            let slope = slope + 1e-12;
            *mean = MEAN_KEPT * *mean + (1.0 - MEAN_KEPT) * slope;
            *variance = VARIANCE_KEPT * *variance + (1.0 - VARIANCE_KEPT) * slope * slope;
            *weight -= rate * (*mean / (variance.sqrt() + 1e-5) + WEIGHT_DECAY * *weight);
        }
        progress(BATCH);
    }
    let last = &errors[errors.len() * 19 / 20..];
    last.iter().sum::<f32>() / last.len() as f32
}
