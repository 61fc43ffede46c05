namespace Realmgen
{
    public sealed partial class Generator
    {
        /// <summary>More threads make a large world sooner, and never change it. To cancel, dispose of it.</summary>
        public Generator(Recipe recipe, int threads = 1) : this(CallNew(recipe).handle)
        {
            CallUseThreads(threads);
        }

        public GenerationProgress Progress => CallGetProgress();

        /// <summary>Runs the next stage, and returns true if there is another.</summary>
        public bool Step()
        {
            CallStep();
            return !Progress.Done;
        }
    }
}
