//! Long work, cut into short steps so that a caller can report progress, or cancel by dropping it.

/// Work that advances one short step at a time.
pub trait Job {
    /// What the work yields.
    type Output;

    /// Does one step. Once it has returned the output, the job is spent.
    fn step(&mut self) -> Option<Self::Output>;

    /// The share of the work that is done, from 0 to 1.
    fn progress(&self) -> f64;

    /// Does all the remaining steps.
    fn finish(mut self) -> Self::Output
    where
        Self: Sized,
    {
        loop {
            if let Some(output) = self.step() {
                return output;
            }
        }
    }
}

/// A job that works through a list, one item a step.
pub struct Each<T, U, F> {
    items: std::vec::IntoIter<T>,
    results: Vec<U>,
    work: F,
}

impl<T, U, F: FnMut(T) -> U> Each<T, U, F> {
    /// Applies `work` to every item.
    pub fn new(items: Vec<T>, work: F) -> Self {
        Self { items: items.into_iter(), results: Vec::new(), work }
    }
}

impl<T, U, F: FnMut(T) -> U> Job for Each<T, U, F> {
    type Output = Vec<U>;

    fn step(&mut self) -> Option<Vec<U>> {
        self.results.extend(self.items.next().map(&mut self.work));
        (self.items.len() == 0).then(|| std::mem::take(&mut self.results))
    }

    fn progress(&self) -> f64 {
        self.results.len() as f64 / (self.results.len() + self.items.len()).max(1) as f64
    }
}
