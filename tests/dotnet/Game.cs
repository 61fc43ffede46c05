// A game that prints the hash of a world.
#if NET
using System;
using System.Linq;
using System.Runtime.InteropServices;
using System.Threading.Tasks;
using Realmgen;

public static class Game
{
    public static int Start(IntPtr text, int length)
    {
        string ownResolver = Environment.GetEnvironmentVariable("OWN_RESOLVER");
        if (ownResolver == "before") SetOwnResolver();
        // Several threads race to the first call.
        Task<string>[] hashes = Enumerable.Range(0, 4)
                                    .Select(
                                        _ => Task.Factory.StartNew(Hash, TaskCreationOptions.LongRunning))
                                    .ToArray();
        Console.WriteLine(hashes.Select(hash => hash.Result).Distinct().Single());
        if (ownResolver == "after") SetOwnResolver();
        return 0;
    }

    /// <summary>As a game does that has native libraries of its own.</summary>
    static void SetOwnResolver() => NativeLibrary.SetDllImportResolver(typeof(Game).Assembly,
                                                                       (name, caller, paths) => IntPtr.Zero);

    /// <summary>Nothing is disposed, so the library is called once more while the game unloads.</summary>
    static string Hash()
    {
        var recipe = new Recipe(seed: "Hiwa");
        recipe["map.width"] = recipe["map.height"] = "64";
        return World.Generate(recipe).ComputeHash().ToString("x16");
    }
}
#endif
