// The library behind the functions of realmgen.h. Only numbers and pointers cross, and nothing calls back.
namespace Realmgen
{
    internal static partial class Native
    {
#if (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL) && !UNITY_EDITOR
        // Here Unity links the library into the game.
        const string Name = "__Internal";
#else
        const string Name = "realmgen_c";

        static Native() => LibraryFinder.Bind(typeof(Native), Name);
#endif
    }
}
